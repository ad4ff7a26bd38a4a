<!-- A slim strip of pip dice, which grows its buttons when the turn comes. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import {
    actionsLeft,
    byId,
    entersLater,
    isInPlay,
    pipTurnOf,
    upNow,
    type CastMember,
    type PipScene,
  } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { pipControlsOf } from '../controls.svelte.ts';
  import NameButtons from '../NameButtons.svelte';
  import HandDice from '../HandDice.svelte';
  import { overTheirTargets } from '../stage/standing.ts';
  import { threatsInHand } from '../threats-in-hand.ts';
  import Ideas from './Ideas.svelte';

  const { scene, character }: { scene: PipScene; character: CastMember } = $props();
  const room = getRoom();
  const controls = pipControlsOf(room);
  const keyboardUp = new MediaQuery('(height < 26rem) and (width < 34rem)');

  const IDEAS = ['Strike', 'Parry', 'Flee', 'Give chase', 'Search', 'Sway someone', 'Study them'];

  const round = $derived(scene.round);
  const turn = $derived(pipTurnOf(room.game, character.id));
  const up = $derived(byId(upNow(room.view), character.id) !== undefined);
  const threats = $derived(up ? threatsInHand(room, character.id) : []);
  const hasCall = $derived(room.game.tic.calls.length > 0);
  const question = $derived(up ? 'What do you try?' : 'What will you try?');

  const resting = $derived.by(() => {
    if (!isInPlay(character)) return 'Out of the scene.';
    const kept = controls.intent.value.trim() ? ' Your words are kept for your next turn.' : '';
    if (turn?.kind === 'skip') return `Your turn was skipped.${kept}`;
    if (turn) return `That was your turn.${kept}`;
    if (actionsLeft(room.game, character.id) === 0) {
      return 'No actions left. You can still talk, and others can protect you.';
    }
    if (!round) return 'Each pip is one action. Play begins when all have chosen.';
    if (entersLater(room.game, character.id)) return 'You enter at the next round.';
    return null;
  });

  /** The words of a turn that is taken back return to the field, for another try. */
  function restoring(words: string) {
    return () => (controls.intent.value ||= words);
  }

  /** So do those of one that the GM undoes, unless a pause has asked for them to go. */
  let taken: { round: string | undefined; text: string } | null = null;
  $effect(() => {
    if (taken && !turn) {
      const isUndone = taken.round === round?.id && !room.view.safety.paused;
      if (isUndone && controls.actedHere) untrack(restoring(taken.text));
      controls.actedHere = false;
    }
    taken = turn ? { round: round?.id, text: turn.text } : null;
  });
</script>

{#if threats.length > 0}
  <p class="threats typed clamped">
    {#each threats as { id, danger, text } (id)}
      <b><bdi>{danger}</bdi>:</b> <bdi>{text}</bdi>
    {/each}
  </p>
{/if}

<div class={['line', { hasCall }]}>
  <HandDice character={character.id} size="1.625rem" />
  {#if resting}
    <p class="hint">{resting}</p>
    {#if turn && !room.whyNot({ type: 'pips.takeBack', turn: turn.id })}
      <CommandButton
        small
        variant="quiet"
        icon={Undo2}
        command={{ type: 'pips.takeBack', turn: turn.id }}
        ondone={restoring(turn.text)}
      >
        Take back
      </CommandButton>
    {/if}
  {:else}
    <div class="intent">
      <TextField
        label="What are you trying to do?{hasCall ? ' On your turn' : ''}"
        hideLabel
        placeholder={hasCall ? 'On your turn, you try…' : question}
        bind:value={controls.intent.value}
      />
    </div>
  {/if}
  {#if round && up}
    <div class="acts">
      <CommandButton
        variant="primary"
        command={controls.act(round.id, character.id, null)}
        ondone={controls.acting()}
      >
        Act
      </CommandButton>
      <CommandButton command={{ type: 'pips.pass', round: round.id, character: character.id }}>
        Pass{room.game.pips.options.passing === 'burns' ? ' (−1)' : ''}
      </CommandButton>
    </div>
  {/if}
</div>

{#if round && up}
  <Ideas label="Things to try" ideas={IDEAS} onpick={(idea) => (controls.intent.value = idea)} />
  <!-- A player counters on the board, unless something else has the stage or a dialog covers it. -->
  {#if (room.isGm || room.moment.kind !== 'scene') && room.moment.pips && round.threats.length > 0}
    <NameButtons label="Counter a threat">
      {#each overTheirTargets(room.moment.pips) as threat (threat.id)}
        <CommandButton
          command={controls.act(round.id, character.id, threat.id)}
          ondone={controls.acting()}
        >
          <small><Shield size={12} aria-hidden="true" /> Counter</small>
          <bdi class={{ brief: threat.target && (hasCall || keyboardUp.current) }}>
            {threat.danger}
          </bdi>
          {#if threat.target}
            <span class="target" dir="auto">at {threat.target.name}</span>
          {/if}
        </CommandButton>
      {/each}
    </NameButtons>
  {/if}
{/if}

<style>
  .line,
  .acts {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .line {
    flex-wrap: wrap;
  }

  .threats {
    font-size: var(--text-xs);
    line-height: 1.25;
    --lines: 3;
  }

  .threats b:not(:first-child) {
    margin-inline-start: 0.5em;
  }

  @media (height < 26rem) and (width < 34rem) {
    .threats {
      --lines: 2;
    }
  }

  /* Dice or a debt can leave a small stage no room for the arrows. */
  .target {
    contain: inline-size;
    width: 100%;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .intent {
    flex: 3 1 9rem;
  }

  .intent :global(input) {
    text-overflow: ellipsis;
  }

  .hint {
    flex: 1;
    min-width: 0;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .acts {
    flex: 1 1 13rem;
  }

  .acts > :global(button) {
    flex: 1;
    padding-inline: var(--space-2);
  }

  .acts > :global(button:first-child) {
    flex: 2;
  }

  /* On a short phone, a TIC call needs a line for Help or Roll. */
  @media (height < 26rem), (height < 44rem) and (width < 34rem) {
    .hasCall .intent {
      flex-basis: 4rem;
    }

    .hasCall .acts {
      flex: none;
      gap: var(--space-1);
    }

    .hasCall .acts > :global(button.button) {
      flex: none;
    }
  }
</style>
