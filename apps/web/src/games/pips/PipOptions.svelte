<script lang="ts">
  import Segmented from '../../ui/Segmented.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
  const options = $derived(room.game.pips.options);

  const ORDERS = [
    { value: 'seats', label: 'Seat order' },
    { value: 'any', label: 'Any order, for play by text' },
  ] as const;

  const PASSING = [
    { value: 'free', label: 'Passing is free' },
    { value: 'burns', label: 'Passing burns a pip' },
  ] as const;
</script>

<Segmented
  label="Turns in a pip round"
  options={ORDERS}
  value={options.order}
  onchange={(order) => room.send({ type: 'pips.setOptions', order })}
/>
<Segmented
  label="Passing in a pip round"
  options={PASSING}
  value={options.passing}
  onchange={(passing) => room.send({ type: 'pips.setOptions', passing })}
/>
