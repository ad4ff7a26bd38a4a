<!-- Where things stand now. It reads only the public game, so no secret can show here. -->
<script lang="ts">
  import { tellDebt, woundsIn } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Portrait from '../pictures/Portrait.svelte';
  import ClockReading from '../prep/clocks/ClockReading.svelte';

  const room = getRoom();

  /** The newest debts are shown, and the rest are counted. */
  const MOST_DEBTS = 6;

  const wounded = $derived(woundsIn(room.game));
  const { ledger, props: table } = $derived(room.game);
  const isClear = $derived(wounded.length + ledger.length + table.clocks.length === 0);
</script>

<div class="standing">
  <h3>Where things stand</h3>
  {#if isClear}<p class="clear">No wounds, no debts, and no clock running. For now.</p>{/if}
  <div class="parts">
    {#if wounded.length > 0}
      <div>
        <h4 class="eyebrow">Wounds and losses</h4>
        <ul class="bare-list">
          {#each wounded as { character, wounds } (character.id)}
            <li class="wounded">
              <Portrait {character} />
              <p>
                <b><bdi>{character.name}</bdi></b> <span class="typed">{wounds.join(' · ')}</span>
              </p>
            </li>
          {/each}
        </ul>
      </div>
    {/if}
    {#if ledger.length > 0}
      <div>
        <h4 class="eyebrow">Debts</h4>
        <ul class="bare-list">
          {#each ledger.slice(-MOST_DEBTS) as item (item.id)}
            <li class="typed">{tellDebt(room.game, item)}</li>
          {/each}
          {#if ledger.length > MOST_DEBTS}
            <li class="hint">And {ledger.length - MOST_DEBTS} more in the ledger.</li>
          {/if}
        </ul>
      </div>
    {/if}
    {#if table.clocks.length > 0}
      <div>
        <h4 class="eyebrow">Clocks</h4>
        <ul class="bare-list">
          {#each table.clocks as clock (clock.id)}<li><ClockReading {clock} /></li>{/each}
        </ul>
      </div>
    {/if}
  </div>
</div>

<style>
  .standing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 100%;
  }

  h3,
  .clear {
    font-family: var(--font-display);
    text-align: center;
  }

  h3 {
    font-size: 1.3em;
  }

  .parts {
    display: grid;
    grid-auto-flow: column;
    justify-content: center;
    gap: var(--space-3) var(--space-5);
    font-size: max(var(--text-sm), 0.7em);
    text-align: start;
  }

  .parts > div {
    min-width: 9em;
    max-width: 22em;
  }

  :global([data-squeeze~='prose']) .parts > div {
    max-width: none;
  }

  @container (width < 34rem) {
    .parts {
      grid-auto-flow: row;
    }
  }

  ul {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  .wounded {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  b {
    display: block;
    font-family: var(--font-display);
  }
</style>
