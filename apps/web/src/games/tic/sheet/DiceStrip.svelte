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

  const { sheet, small = false }: { sheet: Sheet; small?: boolean } = $props();
</script>

<div class={['strip', { small }]}>
  {#each CHOICES as choice (choice)}
    {const sides = $derived(dieToRoll(sheet, choice))}
    <span title="{CHOICE_NAMES[choice]}: {tellStory(storyOf(sheet, choice))}">
      <Die
        {sides}
        color={colorOf(choice)}
        size={small ? '1.75rem' : '2rem'}
        label="{CHOICE_NAMES[choice]} d{sides}"
      />
      {#if !small}<ChoiceIcon {choice} size={12} />{/if}
    </span>
  {/each}
</div>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }

  .small {
    grid-template-columns: repeat(5, 1.75rem);
    gap: 2px;
  }

  span {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
</style>
