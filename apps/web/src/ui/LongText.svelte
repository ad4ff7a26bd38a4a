<!-- Words of any length that stand beside buttons. They scroll, so that the buttons stay in view. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();

  /** A second typeface makes a line a little higher, which hides no word. */
  const SLACK_PX = 4;

  let shown = $state(0);
  let whole = $state(0);
  let scrolled = $state(0);
  const scrolls = $derived(whole > shown + SLACK_PX);
  const Arrow = $derived(whole > scrolled + shown + SLACK_PX ? ChevronDown : ChevronUp);
</script>

<div class="long">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    role="group"
    aria-label={label}
    tabindex="0"
    bind:offsetHeight={shown}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
  >
    <div bind:offsetHeight={whole}>{@render children()}</div>
  </div>
  <!-- A phone shows no scrollbar until it scrolls. -->
  {#if scrolls}<Arrow size="1.25em" aria-hidden="true" />{/if}
</div>

<style>
  .long {
    display: flex;
    align-items: end;
  }

  [role='group'] {
    flex: auto;
    min-width: 0;
    max-height: calc(var(--lines, 4) * 1.25em);
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    line-height: 1.25;
  }

  [role='group'] > div {
    unicode-bidi: plaintext;
  }

  .long > :global(svg) {
    flex: none;
    color: var(--text);
  }

  @media (height < 26rem) and (width < 34rem) {
    [role='group'] {
      max-height: calc(var(--lines, 2) * 1.25em);
    }
  }
</style>
