<script lang="ts">
  import { coinSideOf, diceShown, inTopic, type EntryBody } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import PipDie from '../../ui/dice/PipDie.svelte';
  import FormulaDice from '../talk/FormulaDice.svelte';

  const { body, tumbling }: { body: EntryBody; tumbling: boolean } = $props();

  const SIZE = '4.5em';
  const RED_DIE = 2;
  const FEW_DICE = 6;

  const dice = $derived(diceShown(body));
  const areStakes = $derived(inTopic(body, 'tic') && body.kind !== 'tic.roll-off');
  const pipsLeft = $derived('pips' in body ? body.pips : []);
</script>

{#if dice.length > 0 || pipsLeft.length > 0}
  <div class="row dice">
    {#if body.kind === 'talk.roll'}
      <FormulaDice roll={body} size={dice.length > FEW_DICE ? '1.75em' : '3.5em'} {tumbling} />
    {:else if body.kind === 'pips.rolled'}
      {#each dice as { face }, index (index)}
        <PipDie {face} red={index === RED_DIE} size={SIZE} {tumbling} />
      {/each}
    {:else if body.kind === 'pips.coin'}
      {const side = $derived(coinSideOf(dice) === 'heads' ? 'H' : 'T')}
      <Die sides={2} face={dice[0]?.face} symbol={side} size={SIZE} {tumbling} />
    {:else}
      {#each dice as { sides, face }, index (index)}
        <Die {sides} {face} color={areStakes ? 'var(--gold)' : undefined} size={SIZE} {tumbling} />
      {/each}
      {#each pipsLeft as face, index (index)}<PipDie {face} size={SIZE} />{/each}
    {/if}
  </div>
{/if}

<style>
  .dice {
    justify-content: center;
    gap: 0.6em;
  }
</style>
