<script lang="ts">
  import { byId, inOrder, OUTCOME_NAMES, type RollShown } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { OUTCOME_COLORS } from '../look.ts';
  import RollFaces from '../RollFaces.svelte';
  import Figure from './Figure.svelte';

  const { roll: shown, tumbling = false }: { roll: RollShown; tumbling?: boolean } = $props();
  const room = getRoom();

  const { id, report: roll, roller, intent, result, explanation } = $derived(shown);
  /** The roll as the room keeps it for rulings. It has none while the die tumbles. */
  const recent = $derived(room.game.tic.rolls[id]);
  const entry = $derived(byId(room.feed, id));
  const mayWrite = $derived(room.isGm || room.character?.id === roll.who.id);
</script>

<div class="stack scene">
  <p class="line">
    <bdi>{roller}</bdi>
    <ChoiceLine choice={roll.choice} committed={roll.committed} {intent} brief />
  </p>
  <Figure>
    {#snippet dice()}
      <RollFaces {roll} size="calc(var(--figure-die, 6rem) * 0.85)" {tumbling} />
    {/snippet}
    <!-- The verdict holds its place while the die tumbles, so that nothing jumps. -->
    <p class={['display', 'outcome', { tumbling }]} style:color={OUTCOME_COLORS[roll.outcome]}>
      {OUTCOME_NAMES[roll.outcome]}
    </p>
  </Figure>
  {#if result && !room.isGm}<p class="display typed result">{result}</p>{/if}
  <p class={['hint', 'typed', { tumbling }]}>{inOrder(explanation.join(' '))}</p>
  {#if entry && mayWrite}<Lazy load={() => import('./RollWords.svelte')} props={{ entry }} />{/if}
  {#if recent && room.isGm}
    <Lazy load={() => import('../rulings/RollRulings.svelte')} props={{ roll: recent }} />
  {/if}
</div>

<style>
  .scene {
    align-items: center;
    gap: var(--space-2);
    max-width: min(100%, 44rem);
    text-align: center;
  }

  .line {
    font-size: calc(var(--figure-text, 1.5rem) * 0.9);
    line-height: 1.2;
  }

  bdi {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .outcome {
    font-size: calc(var(--figure-text, 1.5rem) * 1.2);
    font-weight: 650;
  }

  .result {
    max-width: 36rem;
    font-size: var(--text-lg);
    text-wrap: balance;
  }

  .hint {
    max-width: 36rem;
    text-wrap: balance;
  }

  .tumbling {
    visibility: hidden;
  }
</style>
