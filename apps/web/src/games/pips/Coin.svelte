<script lang="ts">
  import { coinSideOf, type RolledDie } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';

  const { dice, tumbling = false }: { dice: readonly RolledDie[]; tumbling?: boolean } = $props();
  const side = $derived(coinSideOf(dice));
</script>

<Die
  sides={2}
  face={dice[0]?.face}
  symbol={side === 'heads' ? 'H' : 'T'}
  label={tumbling ? 'coin' : `coin showing ${side}`}
  size="2rem"
  {tumbling}
/>
