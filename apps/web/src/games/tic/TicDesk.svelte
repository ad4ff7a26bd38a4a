<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import {
    awaitsChaosRuling,
    byId,
    isClaimed,
    isInPlay,
    isRolled,
    rollsAtOnce,
    suggestedStakes,
    tellTerms,
    traitsOf,
    type Call,
  } from '@open-stakes/rules';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '../../ui/Button.svelte';
  import { rulingsNeedTheRoom } from '../../room/crowding.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { DeskProps } from '../game.ts';
  import { STAKES_GUIDANCE } from './guidance.ts';
  import CloseCallButton from './desk/CloseCallButton.svelte';
  import { Desk } from './desk/desk.svelte.ts';
  import DeclarationsDialog from './desk/DeclarationsDialog.svelte';
  import DetailsDialog from './desk/DetailsDialog.svelte';
  import Ladder from './desk/Ladder.svelte';
  import { namesInShort } from './desk/names.ts';
  import OpenCall from './desk/OpenCall.svelte';
  import OpenProposal from './desk/OpenProposal.svelte';
  import Reminders from './desk/Reminders.svelte';
  import RestWarning from './desk/RestWarning.svelte';
  import WhoFields from './desk/WhoFields.svelte';

  /** The stage lists every proposal. The panel takes the oldest few, so that it stays small. */
  const MOST_PROPOSALS = 2;

  const { folded = false }: DeskProps = $props();
  const room = getRoom();
  let desk = $state.raw(new Desk(room));
  /** The id of the open call whose details are shown, or `next`. */
  let detailing = $state<string | null>(null);
  let readsDeclarations = $state(false);

  // What was set up for one scene must not turn up in the next.
  $effect(() =>
    room.onReveal((entries) => {
      const turned = entries.some(({ body }) => traitsOf(body).turnsScene);
      if (turned) desk = new Desk(room);
    }),
  );
  $effect(() => {
    desk.dropStaleChanges();
    // Undo can bring a call back, and must not bring its dialog too.
    if (detailing !== 'next' && !detailed) detailing = null;
  });

  const { tic, scene, characters } = $derived(room.game);
  const { open, next, form } = $derived(desk);
  const detailed = $derived(byId(tic.calls, detailing));
  const slim = $derived(scene?.game === 'pips');
  const short = new MediaQuery('(height < 44rem) and (width < 40rem), (height < 30rem)');
  /** The panel leaves out whom a call is for when it is short of room. Call details still asks. */
  const hidesWho = $derived(slim || short.current);
  const listed = $derived(
    room.view.safety.paused
      ? tic.proposals
      : tic.proposals.slice(0, short.current ? 1 : MOST_PROPOSALS),
  );
  /** The proposals that the panel's own buttons answer. */
  const answered = $derived(open ? [] : next.proposals);
  /** A call and a proposal fill a short panel, so the proposal makes do with its own buttons. */
  const isFull = $derived(folded && short.current && tic.calls.length > 0 && answered.length > 0);
  const isNext = $derived.by(() => {
    if (!open) return answered.length > 0 || (!slim && tic.calls.length === 0);
    return !open.awaitsResistance && (!isRolled(open.call) || open.differences.length > 0);
  });

  const awaitsRuling = $derived(
    tic.calls.some((call) =>
      call.attempts.some((each) => awaitsChaosRuling(room.game, call, each)),
    ),
  );
  const offersYes = $derived(!slim && !rulingsNeedTheRoom(room));
  /** Nothing can be rolled in a pause, and its banner has taken the room that Undo needs. */
  const givesWay = $derived(short.current && room.view.safety.paused);
  const showsLadder = $derived(!awaitsRuling && !isFull && !givesWay && (!folded || isNext));

  const { label, command } = $derived(open?.next ?? { label: nextLabel(), command: next.command });

  /** Several Choices can bring four rows of rulings. A short panel leaves them to Change. */
  function hasRoomToRule({ attempts }: Call): boolean {
    return !short.current || attempts.length < 2;
  }

  function nextLabel(): string {
    if (byId(characters, next.terms.opponent)) return 'Ask them to resist';
    if (!rollsAtOnce(room.game, next.command)) return 'Call for a Choice';
    return answered.length > 1 ? 'Roll Stakes for all' : 'Roll Stakes';
  }

  /** Those whom the next call is for, where the panel does not already show it. */
  const called = $derived.by(() => {
    const named = characters.filter(({ id }) => next.terms.characters.includes(id));
    if (answered.length > 0) return [];
    if (next.terms.kind === 'one') return hidesWho ? named : [];
    const played = characters.filter((each) => isInPlay(each) && isClaimed(room.view, each));
    return hidesWho && named.length === 0 ? played : named;
  });

  const calledInShort = $derived(namesInShort(called.map(({ name }) => name)));
  const announced = $derived(
    tellTerms({
      ...next.dice,
      ...next.terms,
      ...(byId(characters, next.terms.opponent) && { choiceStakes: {} }),
      callKind: called.length > 0 ? next.terms.kind : 'one',
      called: called.slice(0, 1).map(({ id }) => ({ id, name: calledInShort })),
      opponent: hidesWho ? (byId([...tic.npcs, ...characters], next.terms.opponent) ?? null) : null,
      healing: false,
    })
      .map((line) => line.replace(/\.$/, ''))
      .join(' · '),
  );
</script>

<section class="stack" aria-label="Stakes panel">
  {#if !folded}<Reminders />{/if}
  <RestWarning next={showsLadder ? next.terms.characters : []} />
  {#each tic.calls as call (call.id + call.rollsMade)}
    <OpenCall
      change={desk.changeOf(call)}
      shown={desk.shows(call)}
      withRulings={hasRoomToRule(call)}
      ondetails={() => (detailing = call.id)}
    />
  {/each}
  {#each listed as proposal (proposal.character)}
    <OpenProposal
      {proposal}
      {next}
      shown={!isFull && answered.length === 1 && answered[0] === proposal.id}
      onread={() => (readsDeclarations = true)}
    />
  {/each}
  {#if readsDeclarations}<DeclarationsDialog
      {next}
      onclose={() => (readsDeclarations = false)}
    />{/if}

  {#if !open && (showsLadder || (isFull && announced)) && tic.calls.length > 0}
    <p class="hint typed clamped announced">
      <b>{announced ? 'Next call, not sent yet:' : 'For the next call'}</b>
      {announced}
    </p>
  {/if}
  <div class={slim ? 'row slim' : 'stack full'} hidden={!showsLadder}>
    <Ladder
      {slim}
      value={form.dice.stakes}
      suggested={suggestedStakes(room.game)}
      onchange={(stakes) => form.pickDice({ stakes })}
    />
    {#if !hidesWho && ['free-play', 'scene'].includes(room.moment.kind)}
      <p class="hint guidance">{STAKES_GUIDANCE[form.dice.stakes]}</p>
    {/if}
    <div class={['row', 'acts', { oneLine: hidesWho }]}>
      {#if !hidesWho}
        <span class="who">
          <WhoFields {form} oncall={(people) => desk.turnTo(people)} hideLabel />
        </span>
      {/if}
      <Button
        icon={SlidersHorizontal}
        aria-label="Call details"
        onclick={() => (detailing = open?.call.id ?? 'next')}
      />
      {#if slim && open}
        <Button variant="quiet" onclick={() => (detailing = 'next')}>Another call</Button>
      {:else if offersYes}
        <CloseCallButton command={{ type: 'tic.sayYes', call: open?.call.id, proposals: answered }}>
          Just say yes{answered.length > 1 ? ' to all' : ''}
        </CloseCallButton>
      {/if}
      <span class="roll">
        <Button
          wide
          variant={isNext ? 'primary' : 'plain'}
          aria-keyshortcuts="R"
          whyNot={room.whyNot(command)}
          onclick={() => (open ? desk.send(open, command) : next.send())}
        >
          {label}
        </Button>
      </span>
    </div>
  </div>
  {#if announced && showsLadder && tic.calls.length === 0}
    <p class="hint typed clamped announced"><b>Next call:</b> {announced}</p>
  {/if}
</section>

{#if detailed || detailing === 'next'}
  <DetailsDialog
    {desk}
    open={detailed && desk.changeOf(detailed)}
    withRulings={!!detailed && !hasRoomToRule(detailed)}
    onclose={() => (detailing = null)}
  />
{/if}

<style>
  section,
  .full {
    gap: var(--space-2);
  }

  .guidance {
    line-height: 1.25;
    text-align: center;
  }

  .announced {
    --lines: 3;
  }

  @media (height < 44rem) {
    .announced {
      --lines: 2;

      line-height: 1.25;
    }
  }

  /* Several calls fill a low panel. Call details has the sizes too. */
  :global([data-squeeze~='panel']) .full > :global(:first-child) {
    display: none;
  }

  .who {
    display: flex;
    flex: 3 1 15rem;
    min-width: 0;
  }

  .roll {
    flex: 1 1 9rem;
  }

  .oneLine {
    flex-wrap: nowrap;
  }

  .slim .acts {
    flex: 1 1 12rem;
  }

  @container dock (width < 30rem) {
    section,
    .full,
    .slim,
    .acts {
      gap: var(--space-1);
    }

    .guidance,
    .announced {
      font-size: var(--text-xs);
    }

    .roll {
      flex-basis: 7rem;
    }

    .acts :global(.button) {
      padding-inline: var(--space-2);
    }
  }
</style>
