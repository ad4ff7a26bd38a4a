<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flame from '@lucide/svelte/icons/flame';
  import {
    byId,
    inTurnOrder,
    isHiddenDanger,
    knownDangers,
    type PipRound,
  } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { isLeftOver } from '../../../room/shared-texts.ts';
  import NameButtons from '../NameButtons.svelte';

  const { round }: { round: PipRound } = $props();
  const room = getRoom();

  // A draft survives a reload, but not its round, on whichever device the GM moved on. It goes by
  // the round's number, since a round that is undone and begun again has another id.
  const text = room.saved('threat');
  untrack(() => {
    if (isLeftOver(room, 'threat-round', `${room.game.scene?.id} ${round.number}`)) text.value = '';
  });
  let target = $state<string | null>(null);

  const ready = $derived(
    knownDangers(room.view).filter(
      ({ id, defeated }) => !defeated && !round.threats.some(({ danger }) => danger === id),
    ),
  );
  const targets = $derived([
    { value: null, label: 'No target' },
    ...inTurnOrder(room.view).map(({ id, name }) => ({ value: id, label: `At ${name}` })),
  ]);

  /** The dangers that this device played. If a threat is undone, its words return for another try. */
  let playedHere: string[] = [];
  let standing: PipRound['threats'] = [];
  let returned = '';
  $effect(() => {
    const undone = standing.find(({ id }) => !byId(round.threats, id));
    standing = round.threats;
    if (!undone || !playedHere.includes(undone.danger) || room.view.safety.paused) return;
    const hasOwnWords = !['', returned].includes(untrack(() => text.value));
    if (hasOwnWords) return;
    text.value = returned = undone.text;
    target = undone.target;
  });

  /** On a slow connection, the GM may have begun the next threat before this one is answered. */
  function clearing(danger: string, sentText: string, sentTarget: string | null) {
    return () => {
      playedHere = [...playedHere, danger];
      if (text.value !== sentText) return;
      text.value = '';
      if (target === sentTarget) target = null;
    };
  }
</script>

{#if ready.length > 0}
  <div class="aim">
    <Select label="Target" hideLabel options={targets} bind:value={target} />
    <TextField
      label="What it attempts"
      hideLabel
      placeholder="What it attempts"
      bind:value={text.value}
    />
  </div>
  <NameButtons label="Dangers that can act">
    {#each ready as { id, name } (id)}
      {const hidden = $derived(isHiddenDanger(room.view, id))}
      {const Icon = $derived(hidden ? EyeOff : Flame)}
      <CommandButton
        variant="danger"
        aria-label="{hidden ? 'Reveal and play' : 'Play'} {name}"
        command={{ type: 'pips.threaten', round: round.id, danger: id, target, text: text.value }}
        ondone={clearing(id, text.value, target)}
      >
        <small><Icon size={12} aria-hidden="true" /> {hidden ? 'Reveal and play' : 'Play'}</small>
        <bdi>{name}</bdi>
      </CommandButton>
    {/each}
  </NameButtons>
{/if}

<style>
  .aim {
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(9.5rem, 1fr);
    gap: var(--space-2);
  }
</style>
