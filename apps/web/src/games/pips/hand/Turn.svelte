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
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DangerButtons from '../DangerButtons.svelte';
  import HandDice from '../HandDice.svelte';
  import Ideas from './Ideas.svelte';

  const { scene, character }: { scene: PipScene; character: CastMember } = $props();
  const room = getRoom();

  const IDEAS = ['Strike', 'Parry', 'Flee', 'Give chase', 'Search', 'Sway someone', 'Study them'];

  const draft = room.saved('pip-action');

  const round = $derived(scene.round);
  const turn = $derived(pipTurnOf(room.game, character.id));
  const up = $derived(byId(upNow(room.view), character.id) !== undefined);

  const resting = $derived.by(() => {
    if (!isInPlay(character)) return 'Out of the scene.';
    if (turn) return 'That was your turn for this round.';
    if (actionsLeft(room.game, character.id) === 0) {
      return 'No actions left. You can still talk, and others can protect you.';
    }
    if (!round) return 'Each pip is one action. The first round begins when all have chosen.';
    return entersLater(room.game, character.id) ? 'You enter at the next round.' : null;
  });

  function act(roundId: string, counters: string | null) {
    const deed = { text: draft.value, counters };
    return { type: 'pips.act', round: roundId, character: character.id, ...deed } as const;
  }

  function clearDraft() {
    draft.value = '';
  }
</script>

<div class="line">
  <HandDice character={character.id} size="clamp(2rem, 7cqw, 2.5rem)" />
  {#if round && !resting}
    <div class="acts">
      <CommandButton
        variant={up ? 'primary' : 'plain'}
        command={act(round.id, null)}
        ondone={clearDraft}
      >
        Act
      </CommandButton>
      <CommandButton
        command={{ type: 'pips.pass', round: round.id, character: character.id }}
        ondone={clearDraft}
      >
        Pass{room.game.pips.options.passing === 'burns' ? ' (−1)' : ''}
      </CommandButton>
    </div>
  {:else}
    <p class="hint">{resting}</p>
    {#if turn && !room.whyNot({ type: 'pips.takeBack', turn: turn.id })}
      <CommandButton small icon={Undo2} command={{ type: 'pips.takeBack', turn: turn.id }}>
        Take back
      </CommandButton>
    {/if}
  {/if}
</div>

{#if round && !resting}
  <TextField
    label="What are you trying to do?"
    hideLabel
    placeholder="What are you trying to do?"
    bind:value={draft.value}
  />
  <Ideas label="Things to try" ideas={IDEAS} onpick={(idea) => (draft.value = idea)} />
  {#if up && round.threats.length > 0}
    <DangerButtons label="Counter a threat">
      {#each round.threats as threat (threat.id)}
        <CommandButton command={act(round.id, threat.id)} ondone={clearDraft}>
          <small><Shield size={12} aria-hidden="true" /> Counter</small>
          <bdi>{byId(scene.dangers, threat.danger)?.name}</bdi>
        </CommandButton>
      {/each}
    </DangerButtons>
  {/if}
{/if}

<style>
  .line,
  .acts {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .line {
    gap: var(--space-3);
    min-height: var(--target);
  }

  .acts,
  .hint {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  .acts > :global(button) {
    flex: 1;
    padding-inline: var(--space-2);
  }
</style>
