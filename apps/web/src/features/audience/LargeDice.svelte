<script lang="ts">
  import { coinSideOf, diceShown, inTopic, pipRollOf, type EntryBody } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import PipCount from '../../games/pips/PipCount.svelte';
  import RolledDice from '../../games/pips/RolledDice.svelte';
  import FormulaDice from '../talk/FormulaDice.svelte';

  const { body, tumbling }: { body: EntryBody; tumbling: boolean } = $props();

  const SIZE = '4.5em';
  const FEW_DICE = 6;

  const dice = $derived(diceShown(body));
  const areStakes = $derived(inTopic(body, 'tic') && body.kind !== 'tic.roll-off');
</script>

{#if 'pips' in body}
  <PipCount pips={body.pips} size="3.5em" unit />
{:else if dice.length > 0}
  <div class="row dice">
    {#if body.kind === 'talk.roll'}
      <FormulaDice roll={body} size={dice.length > FEW_DICE ? '1.75em' : '3.5em'} {tumbling} />
    {:else if body.kind === 'pips.rolled'}
      <RolledDice roll={pipRollOf(dice)} size={SIZE} {tumbling} />
    {:else if body.kind === 'pips.coin'}
      {const side = $derived(coinSideOf(dice) === 'heads' ? 'H' : 'T')}
      <Die sides={2} face={dice[0]?.face} symbol={side} size={SIZE} {tumbling} />
    {:else}
      {#each dice as { sides, face }, index (index)}
        <Die {sides} {face} gold={areStakes} size={SIZE} {tumbling} />
      {/each}
    {/if}
  </div>
{/if}

<style>
  .dice {
    justify-content: center;
    gap: 0.6em;
  }
</style>
