<!-- All that TIC has on the stage. One thing is drawn large, and the rest as slim strips. -->
<script lang="ts">
  import type { StageProps } from '../../game.ts';
  import EarlierRolls from './EarlierRolls.svelte';
  import StagedCall from './StagedCall.svelte';
  import StagedProposals from './StagedProposals.svelte';
  import StagedRoll from './StagedRoll.svelte';
  import StagedStakes from './StagedStakes.svelte';

  /** Roughly, in pixels: a confrontation, one with its explanation, and what may stand beside it. */
  const NEEDS = { duel: 135, explained: 215, call: 170, declaration: 28, board: 150, line: 45 };

  const { moment, table, height, resting = false, portrait }: StageProps = $props();

  const roll = $derived('roll' in moment ? moment.roll : null);
  const calls = $derived(moment.kind === 'calls' ? moment.calls : []);
  const proposals = $derived(('proposals' in moment && moment.proposals) || []);
  const earlier = $derived('earlier' in moment ? moment.earlier : []);
  const cast = $derived({ portrait, lines: moment.npcLines });

  const sharesStage = $derived(Boolean(moment.pips?.round));
  const othersWait = $derived(calls.length > 0 || (moment.kind === 'roll' && !!moment.othersWait));
  const declared = $derived(calls.flatMap(({ declarations }) => declarations).length);
  const spare = $derived(
    height -
      (sharesStage ? NEEDS.board : 0) -
      (roll ? calls.length * NEEDS.call + declared * NEEDS.declaration : 0) -
      (moment.kind === 'roll' ? proposals.length * NEEDS.line : 0) -
      (moment.line ? NEEDS.line : 0) -
      (moment.entrance ? NEEDS.line : 0),
  );
  const cramped = $derived(spare < NEEDS.duel);
  /** A roll makes way for the story, and for whatever is declared after it. */
  const hasPassed = $derived(resting || moment.kind === 'scene' || moment.kind === 'proposals');
</script>

{#if earlier.length > 0 && !cramped && !resting && !moment.entrance}<EarlierRolls
    rolls={earlier}
  />{/if}
<!-- A roll keeps its place whatever joins it, so that nobody's typing under it is cut off. -->
{#if roll}
  {#key roll.id}
    <StagedRoll
      {roll}
      {cast}
      {table}
      tumbling={moment.kind === 'roll' && moment.tumbling}
      passed={hasPassed}
      slim={hasPassed || cramped}
      brief={spare < NEEDS.explained}
      small={sharesStage || othersWait || proposals.length > 0 || Boolean(moment.entrance)}
    />
  {/key}
{/if}
{#if moment.kind === 'stakes'}
  {#key moment.id}
    <StagedStakes
      stakes={moment.stakes}
      sides={moment.sides}
      tumbling={moment.tumbling}
      {cast}
      slim={cramped}
      small={sharesStage}
    />
  {/key}
{/if}
{#each calls as called (called.call.id)}
  <StagedCall {called} {cast} slim={cramped || !!roll || calls.length > 1} small={sharesStage} />
{/each}
{#if proposals.length > 0}
  <StagedProposals
    {proposals}
    {cast}
    slim={moment.kind !== 'proposals' || sharesStage || cramped}
  />
{/if}
