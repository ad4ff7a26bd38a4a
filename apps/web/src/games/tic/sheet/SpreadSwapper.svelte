<!-- Five dice. Tapping two of them swaps them. -->
<script lang="ts">
  import { CHOICE_NAMES, CHOICES, type Choice, type Spread } from '@open-stakes/rules';
  import ChoiceRow from '../hand/ChoiceRow.svelte';
  import ChoiceTile from '../hand/ChoiceTile.svelte';
  import { CHOICE_MEANINGS, colorOf } from '../look.ts';

  interface Props {
    spread: Spread;
    onswap: (choices: [Choice, Choice]) => unknown;
  }

  const { spread, onswap }: Props = $props();
  let held = $state<Choice | null>(null);

  function tap(choice: Choice) {
    if (held && held !== choice) onswap([held, choice]);
    held = held ? null : choice;
  }
</script>

<div class="swapper">
  <ChoiceRow label="Tap two dice to swap them">
    {#each CHOICES as choice (choice)}
      <ChoiceTile
        {choice}
        sides={spread[choice]}
        pressed={held === choice}
        onclick={() => tap(choice)}
      >
        <span class="within">{CHOICE_MEANINGS[choice]}</span>
      </ChoiceTile>
    {/each}
  </ChoiceRow>
  <ul class="bare-list hint">
    {#each CHOICES as choice (choice)}
      <li><b style:color={colorOf(choice)}>{CHOICE_NAMES[choice]}</b> {CHOICE_MEANINGS[choice]}</li>
    {/each}
  </ul>
</div>

<style>
  .swapper {
    container: swapper / inline-size;
  }

  ul {
    display: none;
    margin-top: var(--space-1);
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  b {
    display: inline-block;
    width: 4.5em;
  }

  /* The tiles are too narrow for the meanings, which then stand under them. */
  @container swapper (width < 30rem) {
    .within {
      display: none;
    }

    ul {
      display: block;
    }
  }
</style>
