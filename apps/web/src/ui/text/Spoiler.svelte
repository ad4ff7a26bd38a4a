<script lang="ts">
  import { spoilersAreSealed } from './spoilers.ts';

  const { revealed, ontoggle }: { revealed: boolean; ontoggle: () => void } = $props();
  const sealed = spoilersAreSealed();

  function toggle(event: MouseEvent) {
    // It may stand inside a link.
    event.preventDefault();
    ontoggle();
  }
</script>

{#if sealed}
  <span class="spoiler">Spoiler</span>
{:else}
  <button type="button" class="spoiler" aria-expanded={revealed} onclick={toggle}>Spoiler</button>
{/if}

<style>
  .spoiler {
    position: relative;
    padding: 0.1em 0.7em;
    border: 1px solid var(--text-soft);
    border-radius: var(--radius-sm);
    background: var(--text-soft);
    color: var(--ground);
    font: 600 0.8em / 1.4 var(--font-plain);
  }

  /* A target for a finger, without making the line taller. */
  button::after {
    position: absolute;
    inset: -0.75rem 0;
    content: '';
  }

  [aria-expanded='true'] {
    margin-inline-end: 0.3em;
    background: none;
    color: var(--text-soft);
  }
</style>
