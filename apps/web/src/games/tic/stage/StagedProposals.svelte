<!-- What players have declared, and the GM has yet to answer. -->
<script lang="ts">
  import type { ProposalShown } from '@open-stakes/rules';
  import ChoiceLine from '../ChoiceLine.svelte';

  const { proposals }: { proposals: ProposalShown[] } = $props();
</script>

<ul class={['bare-list stack', { several: proposals.length > 1 }]} aria-label="Declarations">
  {#each proposals as { character, name, choice, intent } (character)}
    <li>
      <span class="who"><bdi>{name}</bdi> declares</span>
      <ChoiceLine {choice} {intent} brief />
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-3);
    max-width: min(100%, 44rem);
    padding: var(--space-2) var(--space-4);
    border: 1px dashed var(--gold);
    border-radius: var(--radius);
    font-size: var(--figure-text);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .several {
    gap: var(--space-2);
    font-size: min(var(--figure-text), var(--text-lg));
  }

  .who {
    display: block;
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
