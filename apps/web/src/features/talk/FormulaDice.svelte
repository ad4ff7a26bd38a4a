<script lang="ts">
  import { shownParts, type FormulaResult, type ShownDie } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';

  interface Props {
    roll: FormulaResult;
    size?: string;
    tumbling?: boolean;
  }

  const HANDFUL = 12;
  const CUBE_SIDES = 6;

  const { roll, size, tumbling = false }: Props = $props();
  const dieSize = $derived(size ?? (roll.dice.length > HANDFUL ? '1.5rem' : '2.125rem'));

  function signOf(sign: number, index: number): string {
    if (sign < 0) return '−';
    return index > 0 ? '+' : '';
  }

  function describe({ sides, symbol, fate, dropped }: ShownDie): string {
    const die = fate ? 'Fate die' : `d${sides}`;
    return tumbling ? die : `${die} showing ${symbol}${dropped ? ', dropped' : ''}`;
  }
</script>

<div class="row">
  {#each shownParts(roll) as part, index (index)}
    {const sign = $derived(signOf(part.sign, index))}
    {#if 'number' in part}
      <span class="display">{sign}{sign && '\u00a0'}{part.number}</span>
    {:else}
      {#if sign}<span class="display">{sign}</span>{/if}
      {#each part.dice as die, place (place)}
        <span class={{ dropped: die.dropped && !tumbling }}>
          <Die
            sides={die.fate ? CUBE_SIDES : die.sides}
            face={die.face}
            symbol={die.symbol}
            color={die.exploded && !tumbling ? 'var(--caution)' : 'var(--text)'}
            size={dieSize}
            label={describe(die)}
            {tumbling}
          />
        </span>
      {/each}
    {/if}
  {/each}
</div>

<style>
  .row {
    gap: var(--space-1);
  }

  .display {
    color: var(--text-soft);
    font-size: var(--text-lg);
  }

  .dropped {
    position: relative;
    opacity: 0.5;
  }

  .dropped::after {
    position: absolute;
    inset: 50% -2px auto;
    border-top: 2px solid var(--bad);
    rotate: -35deg;
    content: '';
  }
</style>
