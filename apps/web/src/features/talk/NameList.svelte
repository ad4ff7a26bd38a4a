<script lang="ts">
  import type { Completer } from './completer.svelte.ts';

  const { id, completer }: { id: string; completer: Completer } = $props();

  function keepInView(option: HTMLElement) {
    option.scrollIntoView({ block: 'nearest' });
  }
</script>

<!-- The focus stays in the message box, so that a phone's keyboard stays up. -->
<div
  {id}
  class="card"
  role="listbox"
  aria-label={completer.isForWhisper ? 'Whisper to' : 'Mention'}
  tabindex="-1"
  onmousedown={(event) => event.preventDefault()}
>
  {#each completer.options as option, place (place)}
    {const active = $derived(place === completer.active)}
    <button
      id="{id}-{place}"
      type="button"
      role="option"
      tabindex="-1"
      aria-selected={active}
      onclick={() => completer.choose(option)}
      {@attach active && keepInView}
    >
      <bdi>{option.name}</bdi>
      <bdi class="hint">{option.detail}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
    inset: auto var(--space-3) 100%;
    max-height: min(15rem, 30dvh);
    padding: var(--space-1);
    overflow-y: auto;
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    background: none;
    text-align: start;
  }

  button:hover,
  [aria-selected='true'] {
    background: var(--sunken);
  }

  [aria-selected='true'] {
    border-color: var(--chaos);
  }
</style>
