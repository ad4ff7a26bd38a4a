<!-- Five dice at a glance, each at the size that it would roll now. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    dieToRoll,
    storyOf,
    tellStory,
    type Sheet,
  } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import ChoiceIcon from '../ChoiceIcon.svelte';
  import { colorOf } from '../look.ts';

  const { sheet }: { sheet: Sheet } = $props();
</script>

<div class="strip">
  {#each CHOICES as choice (choice)}
    {const sides = $derived(dieToRoll(sheet, choice))}
    <span title="{CHOICE_NAMES[choice]}: {tellStory(storyOf(sheet, choice))}">
      <Die
        {sides}
        color={colorOf(choice)}
        size="1.875rem"
        label="{CHOICE_NAMES[choice]} d{sides}"
      />
      <ChoiceIcon {choice} size={12} />
    </span>
  {/each}
</div>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }

  span {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
</style>
