<!-- All that the GM can set on a character. Each change shows in the feed. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    dieToRoll,
    TAGS,
    type Character,
    type Choice,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised, colorOf } from '../../games/tic/look.ts';
  import DieRulings from '../../games/tic/sheet/DieRulings.svelte';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  const choices = CHOICES.map((value) => ({ value, label: CHOICE_NAMES[value] }));
  let choice = $state<Choice>('violence');

  const { id, tags, sheet } = $derived(character);
  const player = $derived(room.view.seats.find((seat) => seat.character === id)?.id ?? null);
  const seats = $derived([
    { value: null, label: 'Nobody' },
    ...room.view.seats.map((seat) => ({ value: seat.id, label: seat.name })),
  ]);
  const liftRest = $derived({ type: 'tic.liftRest', character: id } as const);
</script>

<div class="dice">
  <Segmented label="Choice" hideLabel options={choices} bind:value={choice}>
    {#snippet face({ value, label })}
      <Die sides={dieToRoll(sheet, value)} color={colorOf(value)} size="1.75rem" />
      {label}
    {/snippet}
  </Segmented>
</div>
{#key choice}<DieRulings {character} {choice} />{/key}

<div class="row" role="group" aria-label="Tags">
  {#each TAGS as tag (tag)}
    <CommandButton
      small
      aria-pressed={tags.includes(tag)}
      command={{ type: 'cast.tag', character: id, tag, on: !tags.includes(tag) }}
    >
      {capitalised(tag)}
    </CommandButton>
  {/each}
  {#if !room.whyNot(liftRest)}
    <CommandButton small command={liftRest}>Count them as rested</CommandButton>
  {/if}
  {#if sheet.commitmentSpent}
    <CommandButton small command={{ type: 'tic.returnCommitment', character: id }}>
      Give Total Commitment back
    </CommandButton>
  {/if}
</div>

<Select
  label="Played by"
  options={seats}
  bind:value={() => player, (seat) => room.send({ type: 'cast.give', character: id, seat })}
/>

<style>
  .dice :global(label) {
    flex-basis: 0;
    padding-inline: 0;
    font-size: var(--text-xs);
  }
</style>
