<script lang="ts">
  import {
    dangersMayAct,
    onlyEndingIsLeft,
    withoutPipsYet,
    type Command,
    type PipPhase,
    type PipScene,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { DeskProps } from '../../game.ts';

  const { scene, phase, endScene }: DeskProps & { scene: PipScene; phase: PipPhase } = $props();
  const room = getRoom();

  const waiting = $derived(phase === 'rolling' && withoutPipsYet(room.view).length > 0);

  const next = $derived.by((): { label: string; command: Command } => {
    const round = scene.round?.id;
    if (phase === 'questions') {
      return { label: 'Call the roll', command: { type: 'pips.callRoll', scene: scene.id } };
    }
    if (round === undefined) {
      const label = waiting ? 'Begin without waiting' : 'Begin';
      return { label, command: { type: 'pips.begin', scene: scene.id } };
    }
    if (phase === 'dangers') {
      const label = dangersMayAct(room.game) ? 'Players act' : 'Go to Judgement';
      return { label, command: { type: 'pips.playersAct', round } };
    }
    return { label: 'Next round', command: { type: 'pips.nextRound', round } };
  });
</script>

{#if onlyEndingIsLeft(room.view)}
  {@render endScene()}
{:else}
  <!-- One button for every step, so that the keyboard's focus stays on it through a scene. -->
  <CommandButton
    variant={waiting || phase === 'players' ? 'plain' : 'primary'}
    aria-keyshortcuts="N"
    command={next.command}
  >
    {next.label}
  </CommandButton>
{/if}
