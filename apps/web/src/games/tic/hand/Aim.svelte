<!-- What the first to declare settles before rolling: a defeat, or the injury to heal. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    choicesToHeal,
    type Attempt,
    type Call,
    type Character,
    type Defeat,
  } from '@open-stakes/rules';
  import Segmented from '../../../ui/Segmented.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DefeatPicker from '../DefeatPicker.svelte';

  const { call, attempt, character }: { call: Call; attempt: Attempt; character: Character } =
    $props();
  const room = getRoom();

  const answer = $derived({ call: call.id, character: character.id });
  const injured = $derived(choicesToHeal(character.sheet));

  function naming(defeat: Defeat | null) {
    return { type: 'tic.nameDefeat', ...answer, defeat } as const;
  }
</script>

{#if !call.healing}
  <DefeatPicker
    label="If I win, they are"
    loser={call.opponent}
    named={attempt.defeat}
    aiming
    whyNot={(defeat) => room.whyNot(naming(defeat))}
    onpick={(defeat) => room.send(naming(defeat))}
    onnone={() => room.send(naming(null))}
  />
{:else if injured.length > 1}
  <div>
    <Segmented
      label="What to heal"
      hideLabel
      options={injured.map((value) => ({ value, label: `Heal ${CHOICE_NAMES[value]}` }))}
      value={attempt.heals}
      onchange={(heals) =>
        heals && room.send({ type: 'tic.choose', ...answer, choice: attempt.choice, heals })}
    />
  </div>
{/if}

<style>
  /* A phone has one row for them, so each label takes two lines if it must. */
  div :global(label) {
    flex-basis: 0;
    padding-inline: var(--space-1);
  }
</style>
