<!-- Dice with their words. TicStage sets the `--figure-*` properties that lay it out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { dice, children }: { dice: Snippet; children: Snippet } = $props();
</script>

<div class="figure">
  {@render dice()}
  <div class="stack words">{@render children()}</div>
</div>

<style>
  .figure {
    display: flex;
    flex-direction: var(--figure-flow, column);
    align-items: center;
    justify-content: center;
    gap: var(--space-2) clamp(var(--space-3), 3cqw, var(--space-5));
    max-width: min(100%, 44rem);
  }

  .words {
    align-items: var(--figure-align, center);
    gap: var(--space-1);
    max-width: 100%;
    text-align: var(--figure-align, center);
  }
</style>
