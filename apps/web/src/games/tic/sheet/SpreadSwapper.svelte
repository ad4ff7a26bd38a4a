<!-- Five dice. Tapping two of them swaps them. -->
<script lang="ts">
  import { CHOICES, type Choice, type Spread } from '@open-stakes/rules';
  import ChoiceRow from '../hand/ChoiceRow.svelte';
  import ChoiceTile from '../hand/ChoiceTile.svelte';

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

<ChoiceRow label="Tap two dice to swap them">
  {#each CHOICES as choice (choice)}
    <ChoiceTile
      {choice}
      sides={spread[choice]}
      pressed={held === choice}
      onclick={() => tap(choice)}
    />
  {/each}
</ChoiceRow>
