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
  import Select from '../../ui/Select.svelte';

  let {
    stakes = $bindable(),
    choiceStakes = $bindable(),
  }: { stakes: DieSize; choiceStakes: ChoiceStakes } = $props();

  const sizes = DIE_SIZES.map((value) => ({ value, label: `d${value} ${STAKES_NAMES[value]}` }));
  const ownSizes = [
    { value: null, label: 'Same' },
    ...DIE_SIZES.map((value) => ({ value, label: `d${value}` })),
  ];

  function setOwn(choice: Choice, size: DieSize | null) {
    const next: ChoiceStakes = {};
    for (const each of CHOICES) {
      const own = each === choice ? size : choiceStakes[each];
      if (own) next[each] = own;
    }
    choiceStakes = next;
  }
</script>

<div>
  <Select label="Stakes" options={sizes} bind:value={stakes} />
  {#each CHOICES as choice (choice)}
    <Select
      label="Against {CHOICE_NAMES[choice]}"
      options={ownSizes}
      bind:value={() => choiceStakes[choice] ?? null, (size) => setOwn(choice, size)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
