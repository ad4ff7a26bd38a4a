<script lang="ts">
  import {
    CHOICE_NAMES,
    daysToNextStep,
    DIE_SIZES,
    DURATION_NAMES,
    INJURY_DURATIONS,
    isBroken,
    MOST_STEPS,
    needsHealing,
    storyOf,
    tellStory,
    textOf,
    type Character,
    type Choice,
    type CommandOfType,
  } from '@open-stakes/rules';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DaysField from './DaysField.svelte';

  const SIZES = DIE_SIZES.map((value) => ({ value, label: `d${value}` }));
  const STEPS = Array.from({ length: MOST_STEPS + 1 }, (_, value) => ({
    value,
    label: `${value}`,
  }));

  const { character, choice }: { character: Character; choice: Choice } = $props();
  const room = getRoom();

  const die = $derived(character.sheet.dice[choice]);
  const about = $derived({ character: character.id, choice });
  const daysLeft = $derived(daysToNextStep(die));

  const cause = $derived(room.saved(`injury:${character.id}:${choice}`));
  let days = $derived(daysLeft);

  function set(change: Partial<CommandOfType<'tic.setDie'>>) {
    void room.send({ type: 'tic.setDie', ...about, ...change });
  }
</script>

<section class="card stack" aria-label={CHOICE_NAMES[choice]}>
  <p>
    <b>{CHOICE_NAMES[choice]}:</b>
    {tellStory(storyOf(character.sheet, choice))}{isBroken(die) ? ', Broken' : ''}
  </p>
  <div class="modifiers">
    <Select label="Base" options={SIZES} bind:value={() => die.base, (base) => set({ base })} />
    <Select
      label="Growth"
      options={STEPS}
      bind:value={() => die.growth, (growth) => set({ growth })}
    />
    <Select
      label="Repeats"
      options={STEPS}
      bind:value={() => die.repeats, (repeats) => set({ repeats })}
    />
  </div>

  {#each die.injuries as injury, place (place)}
    <div class="row">
      <p class="hint typed injury">
        {textOf({ text: injury.cause, fact: injury.fact }) || 'Injured'}, {DURATION_NAMES[
          injury.lasts
        ]}
      </p>
      <CommandButton small command={{ type: 'tic.setDie', ...about, removeInjury: place }}>
        Heal now
      </CommandButton>
    </div>
  {/each}
  {#if needsHealing(die)}
    <div class="row">
      <DaysField label="Days to the next step" bind:days />
      <CommandButton small explain command={{ type: 'tic.setHealingTime', ...about, days }}>
        Set
      </CommandButton>
    </div>
  {/if}

  <TextField
    label="Cause of a new injury"
    hideLabel
    placeholder="Cause of a new injury"
    bind:value={cause.value}
  />
  <div class="row">
    <span class="hint">Injure</span>
    {#each INJURY_DURATIONS as lasts (lasts)}
      <CommandButton
        small
        explain={lasts === INJURY_DURATIONS.at(-1)}
        aria-label="Injure {DURATION_NAMES[lasts]}"
        command={{ type: 'tic.injure', ...about, lasts, cause: cause.value }}
        ondone={cause.clearing()}
      >
        {DURATION_NAMES[lasts]}
      </CommandButton>
    {/each}
  </div>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .modifiers {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .injury {
    flex: 1;
  }
</style>
