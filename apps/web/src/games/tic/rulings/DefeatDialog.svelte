<script lang="ts">
  import { isSuccess, loserOf, type Defeat, type RecentRoll } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DefeatPicker from '../DefeatPicker.svelte';

  const TIMES = [
    { value: false, label: 'It lands now' },
    { value: true, label: 'It hangs over them, as a threat' },
  ];

  const { roll, onclose }: { roll: RecentRoll; onclose: () => void } = $props();
  const room = getRoom();

  const won = $derived(isSuccess(roll.outcome));
  const loser = $derived(loserOf(roll));
  let pending = $state(false);

  function settling(defeat: Defeat) {
    return {
      type: 'tic.defeat',
      roll: roll.id,
      defeat,
      pending: pending && !won,
      loser: loser.id,
    } as const;
  }

  async function settle(defeat: Defeat) {
    const close = onclose;
    const answer = await room.send(settling(defeat));
    if (answer.status === 'done') close();
  }
</script>

<Dialog title={won ? 'A messier defeat' : 'The opponent names a defeat'} {onclose}>
  {#if won}
    <p class="hint">The cost of this win is that it goes further than was meant.</p>
  {:else}
    <Segmented label="When" hideLabel options={TIMES} bind:value={pending} />
  {/if}
  <DefeatPicker
    label="{loser.name} is"
    loser={loser.id}
    whyNot={(defeat) => room.whyNot(settling(defeat))}
    onpick={settle}
  />
</Dialog>
