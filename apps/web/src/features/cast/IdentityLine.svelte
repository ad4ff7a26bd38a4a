<!-- A character's concept, which unfolds to their goal and belongings, so that a card stays short. -->
<script lang="ts">
  import { listOf, type Identity } from '@open-stakes/rules';

  const { character }: { character: Identity } = $props();
  const { concept, goal, belongings } = $derived(character);
</script>

{#if goal || belongings.length > 0}
  <details>
    <summary class="display concept typed">{concept || (goal ? 'Goal' : 'Belongings')}</summary>
    {#if goal}<p class="more typed"><b>Goal:</b> {goal}</p>{/if}
    {#if belongings.length > 0}<p class="more typed"><b>Has:</b> {listOf(belongings)}</p>{/if}
  </details>
{:else if concept}
  <p class="display concept typed">{concept}</p>
{/if}

<style>
  .concept {
    font-size: var(--text-sm);
    font-style: italic;
    line-height: 1.3;
  }

  details {
    margin-block: calc(-1 * var(--space-1));
  }

  summary {
    padding-block: var(--space-1);
    cursor: pointer;
  }

  .more {
    padding-bottom: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
