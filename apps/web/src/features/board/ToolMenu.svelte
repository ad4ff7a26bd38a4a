<!-- The menu of the board's bar. Escape closes it, and so does a press or the focus elsewhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What holds the menu and the button that opens it. */
    tools: HTMLElement | undefined;
    isOpen: boolean;
    unfolded: boolean;
    roomy: boolean;
    children: Snippet;
  }

  let { tools, isOpen = $bindable(), unfolded, roomy, children }: Props = $props();

  export function close() {
    if (!isOpen) return;
    isOpen = false;
    // So that a dialog which the menu opens has somewhere to give the focus back to.
    tools?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !isOpen) return;
    event.preventDefault();
    close();
  }

  function closeIfOutside({ target }: Event) {
    if (target instanceof Node && !tools?.contains(target)) isOpen = false;
  }
</script>

<svelte:document
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={closeOnEscape}
/>

<div class={['plate', 'menu', { roomy }]} hidden={!isOpen || !unfolded}>{@render children()}</div>

<style>
  .menu {
    position: absolute;
    inset: 100% 0.25rem auto auto;
    display: grid;
    width: max-content;
    max-height: calc(100cqh - 100% - 2.5rem);
    padding: 0.25rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--raised);
    pointer-events: auto;
  }

  .roomy {
    inset-block-start: 0.5rem;
    inset-inline: 100% auto;
    max-height: calc(100cqh - 4rem);
  }

  .menu > :global(.button) {
    justify-content: start;
    color: var(--text);
  }
</style>
