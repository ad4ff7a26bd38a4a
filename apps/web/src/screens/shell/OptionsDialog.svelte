<script lang="ts">
  import type { TicOptions } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import PipOptions from '../../games/pips/PipOptions.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const ORDERS: { value: TicOptions['order']; label: string }[] = [
    { value: 'stakes-first', label: 'Stakes first' },
    { value: 'choose-first', label: 'Choose first' },
  ];
  const REPETITIONS: { value: TicOptions['repetition']; label: string }[] = [
    { value: 'consecutive', label: 'Twice running' },
    { value: 'any-reuse', label: 'Any reuse in the scene' },
  ];

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const { options } = $derived(room.game.tic);
</script>

<Dialog title="Table options" {onclose}>
  <h3>TIC</h3>
  <div>
    <Segmented
      label="The order of a call"
      options={ORDERS}
      value={options.order}
      onchange={(order) => room.send({ type: 'tic.setOptions', order })}
    />
    <p class="hint">
      {options.order === 'stakes-first'
        ? 'Players see the number, then choose.'
        : 'Players choose blind. You then size and roll the Stakes, which locks their Choice.'}
    </p>
  </div>
  <Segmented
    label="A repeated Choice steps down on"
    options={REPETITIONS}
    value={options.repetition}
    onchange={(repetition) => room.send({ type: 'tic.setOptions', repetition })}
  />
  <h3>One Action per Pip</h3>
  <PipOptions />
</Dialog>

<style>
  .hint {
    margin-top: var(--space-1);
  }
</style>
