<!-- A Stakes die, and the Choices that face another. It sends nothing: bind both values. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    DIE_SIZES,
    STAKES_NAMES,
    type Choice,
    type ChoiceStakes,
    type DieSize,
  } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Select from '../../ui/Select.svelte';
  import { tellChoiceStakes } from './look.ts';

  let {
    stakes = $bindable(),
    choiceStakes = $bindable(),
  }: { stakes: DieSize; choiceStakes: ChoiceStakes } = $props();

  const sizes = DIE_SIZES.map((value) => ({ value, label: `d${value} ${STAKES_NAMES[value]}` }));
  const ownSizes = [
    { value: null, label: 'Same' },
    ...DIE_SIZES.map((value) => ({ value, label: `d${value}` })),
  ];

  let open = $state(untrack(() => CHOICES.some((choice) => choiceStakes[choice])));
  const own = $derived(tellChoiceStakes(choiceStakes));

  function setOwn(choice: Choice, size: DieSize | null) {
    const next: ChoiceStakes = {};
    for (const each of CHOICES) {
      const sides = each === choice ? size : choiceStakes[each];
      if (sides) next[each] = sides;
    }
    choiceStakes = next;
  }
</script>

<div>
  <Select label="Stakes" options={sizes} bind:value={stakes} />
  <Disclosure summary="A die for each Choice{own && `: ${own}`}" bind:open>
    <div class="own">
      {#each CHOICES as choice (choice)}
        <Select
          label="Against {CHOICE_NAMES[choice]}"
          options={ownSizes}
          bind:value={() => choiceStakes[choice] ?? null, (size) => setOwn(choice, size)}
        />
      {/each}
    </div>
  </Disclosure>
</div>

<style>
  .own {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
