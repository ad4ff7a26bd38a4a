<!-- All that TIC has on the stage. One thing is drawn large, and the rest as slim strips. -->
<script lang="ts">
  import { callFor, type RollShown } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { StageProps } from '../../game.ts';
  import EarlierRolls from './EarlierRolls.svelte';
  import StagedCall from './StagedCall.svelte';
  import StagedProposals from './StagedProposals.svelte';
  import StagedRoll from './StagedRoll.svelte';
  import StagedStakes from './StagedStakes.svelte';

  /** Roughly, in pixels: a confrontation, one with its explanation, and what may stand beside it. */
  const NEEDS = { duel: 135, explained: 215, call: 170, declaration: 28, board: 150, line: 45 };

  const { moment, table, height, resting = false, portrait }: StageProps = $props();
  const room = getRoom();

  const roll = $derived(('roll' in moment && moment.roll) || null);
  /** A roll stays until the sentence under it is finished, whatever follows it. */
  let writtenUnder = $state.raw<RollShown | null>(null);
  const outstaying = $derived(writtenUnder?.id === roll?.id ? null : writtenUnder);
  const rolls = $derived([outstaying, roll].filter((each) => each !== null));
  const calls = $derived(moment.kind === 'calls' ? moment.calls : []);
  const ownCall = $derived(
    table && room.character ? callFor(room.game, room.character.id) : undefined,
  );
  const mainCall = $derived(ownCall?.id ?? calls.at(-1)?.call.id);
  const proposals = $derived(('proposals' in moment && moment.proposals) || []);
  const earlier = $derived(
    'earlier' in moment ? moment.earlier.filter(({ id }) => id !== outstaying?.id) : [],
  );
  const cast = $derived({ portrait, lines: moment.npcLines });

  const sharesStage = $derived(Boolean(moment.pips?.round));
  const othersWait = $derived(calls.length > 0 || (moment.kind === 'roll' && !!moment.othersWait));
  const declared = $derived(calls.flatMap(({ declarations }) => declarations).length);
  const spare = $derived(
    height -
      (sharesStage ? NEEDS.board : 0) -
      (roll ? calls.length * NEEDS.call + declared * NEEDS.declaration : 0) -
      (moment.kind === 'roll' ? proposals.length * NEEDS.line : 0) -
      (outstaying ? NEEDS.duel : 0) -
      (moment.line ? NEEDS.line : 0) -
      (moment.entrance ? NEEDS.line : 0),
  );
  const cramped = $derived(spare < NEEDS.duel);
  /** A roll makes way for the story, and for whatever is declared after it. */
  const hasPassed = $derived(resting || moment.kind === 'scene' || moment.kind === 'proposals');

  function noteWriting(under: RollShown, isWriting: boolean) {
    if (isWriting) writtenUnder = under;
    else if (writtenUnder?.id === under.id) writtenUnder = null;
  }
</script>

{#if earlier.length > 0 && !cramped && !resting && !moment.entrance}<EarlierRolls
    rolls={earlier}
  />{/if}
{#each rolls as each (each.id)}
  {const outstays = $derived(each === outstaying)}
  <StagedRoll
    roll={each}
    {cast}
    {table}
    {outstays}
    followed={calls.length > 0 || proposals.length > 0}
    tumbling={!outstays && moment.kind === 'roll' && moment.tumbling}
    passed={hasPassed || outstays}
    slim={hasPassed || outstays || cramped}
    brief={spare < NEEDS.explained}
    small={sharesStage || othersWait || proposals.length > 0 || Boolean(moment.entrance)}
    onwriting={(isWriting) => noteWriting(each, isWriting)}
  />
{/each}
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
  <StagedCall
    {called}
    {cast}
    slim={cramped || !!roll || calls.length > 1}
    small={sharesStage}
    aside={called.call.id !== mainCall}
  />
{/each}
{#if proposals.length > 0}
  <StagedProposals
    {proposals}
    {cast}
    slim={moment.kind !== 'proposals' || sharesStage || cramped}
  />
{/if}
