<script lang="ts">
  import { coinSideOf, type RolledDie } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';

  interface Props {
    dice: readonly RolledDie[];
    size?: string;
    tumbling?: boolean;
  }

  const { dice, size = '2rem', tumbling = false }: Props = $props();
  const side = $derived(coinSideOf(dice));
</script>

<Die
  sides={2}
  face={dice[0]?.face}
  symbol={side === 'heads' ? 'H' : 'T'}
  label={tumbling ? 'coin' : `coin showing ${side}`}
  {size}
  {tumbling}
/>
