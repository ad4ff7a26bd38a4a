<!-- A Choice's die and its help, set against the Stakes. -->
<script lang="ts">
  import { helpIn, type RollReport } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import { colorOf } from './look.ts';

  interface Props {
    roll: RollReport;
    size: string;
  }

  const { roll, size }: Props = $props();
  const stakesLabel = $derived(`Stakes d${roll.against.sides} showing ${roll.against.face}`);
</script>

<div>
  <Die {...roll.dice[0]} color={colorOf(roll.choice)} {size} />
  {#if helpIn(roll) > 0}<b class="display">+{helpIn(roll)}</b>{/if}
  <span class="display">vs</span>
  <Die {...roll.against} gold size="calc({size} * 0.8)" label={stakesLabel} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
  }

  span {
    color: var(--text-soft);
    font-size: 0.85em;
    font-style: italic;
  }
</style>
