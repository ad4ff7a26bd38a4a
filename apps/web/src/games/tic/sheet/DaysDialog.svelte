<script lang="ts">
  import {
    CHOICE_NAMES,
    choicesToHeal,
    countOf,
    daysUntilHealing,
    isGone,
    isolateNames,
  } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DaysField from './DaysField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  let days = $state(1);
  const { day } = $derived(room.game.tic);
  const prospects = $derived(
    room.game.characters
      .filter((each) => !isGone(each))
      .flatMap(({ name, sheet }) =>
        choicesToHeal(sheet).map((choice) => {
          const wait = countOf(daysUntilHealing(sheet, choice), 'day');
          return `${name} gets a step of ${CHOICE_NAMES[choice]} back in ${wait}.`;
        }),
      ),
  );
</script>

<Dialog title="Let days pass" {onclose}>
  <p>
    It is day {day}. Injured Choices heal side by side: the first step takes one day, the second two
    more, the third three more.
  </p>
  <DaysField label="Days" bind:days />
  <ul class="bare-list hint" aria-label="Who is healing">
    {#each prospects as prospect, index (index)}<li class="typed">
        {isolateNames(prospect)}
      </li>{/each}
  </ul>
  {#snippet actions()}
    <CommandButton
      variant="primary"
      explain
      command={{ type: 'tic.passDays', day, days }}
      ondone={onclose}
    >
      {countOf(days || 0, 'day passes', 'days pass')}
    </CommandButton>
  {/snippet}
</Dialog>
