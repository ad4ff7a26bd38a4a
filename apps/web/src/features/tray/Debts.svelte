<!-- The most pressing few of the ledger's items. -->
<script lang="ts">
  import { byId, textOf, willLand, type LedgerItem } from '@open-stakes/rules';
  import { gmIsBusy } from '../../room/crowding.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import LedgerText from '../ledger/LedgerText.svelte';

  const SHOWN = 3;

  const { table }: { table: boolean } = $props();
  const room = getRoom();

  const { ledger, tic, scene } = $derived(room.game);
  const others = $derived(
    ledger.filter(
      ({ id, calledIn }) => id !== room.wording && !(calledIn && room.moment.kind === 'debt'),
    ),
  );
  const landing = $derived(others.filter((item) => willLand(room.game, item)));
  const pressing = $derived([
    ...others.filter(({ calledIn }) => calledIn),
    ...landing.filter(({ character }) => character === room.character?.id),
    ...landing,
    ...others.filter(isDue),
  ]);
  const shown = $derived([...new Set([...pressing, ...others.toReversed()])].slice(0, SHOWN));
  const withButtons = $derived(gmIsBusy(room) ? pressing.slice(0, 1) : pressing);
  /** A player has more need to read what threatens them. */
  const yields = $derived(
    table && !room.isGm && !!room.moment.pips?.threats.some(({ text }) => text),
  );

  /** Its NPC is on the stage, and the GM may have forgotten it: it was not made just now. */
  function isDue({ npc, made, calledIn }: LedgerItem): boolean {
    if (!room.isGm || calledIn || !byId(tic.npcs, npc?.id)?.present) return false;
    return made?.scene !== (scene?.id ?? null) || tic.opponent !== npc?.id;
  }
</script>

{#if shown.length > 0}
  <ul class={['bare-list', { table, yields }]} aria-label="Debts">
    {#each shown as item (item.id)}
      {const due = $derived(isDue(item))}
      {const acts = $derived(table && room.isGm && withButtons.includes(item))}
      <li
        class={['plate', { due, acts, called: item.calledIn, pressing: pressing.includes(item) }]}
      >
        <p title={textOf(item)}><LedgerText {item} stacked /></p>
        {#if acts}
          <Lazy
            load={() => import('../ledger/DebtButtons.svelte')}
            props={{ item, due, brief: true }}
          />
        {/if}
      </li>
    {/each}
    {#if !table && others.length > shown.length}
      <li class="plate more">{others.length - shown.length} more</li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    min-width: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
    padding: 0 0.8em;
  }

  .more {
    flex: none;
  }

  .acts {
    flex-basis: 6em;
    padding-inline-end: 0.2em;
  }

  /* It has two buttons, and its words matter most. */
  .acts.called {
    flex-basis: 18em;
  }

  li > :global(.button) {
    flex: none;
  }

  .due {
    border-color: var(--caution);
  }

  p {
    min-width: 0;
    padding-block: 0.2em;
  }

  /* Nobody can open the ledger on a TV or a stream, so the words are not cut to one line. */
  ul:not(.table) p > :global(bdi) {
    display: -webkit-box;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* A small stage shows only the one that is about to land. Ledger counts them all. */
  @container stage (width < 30rem) or (height < 20rem) {
    .table li:not(.pressing:first-child) {
      display: none;
    }

    .table {
      display: contents;
    }

    .table li {
      flex-basis: auto;
    }
  }

  @container stage (height < 26rem) {
    ul.yields {
      display: none;
    }
  }

  /* The Ledger chip still counts them. A TV has none, but keeps its pip round whole. */
  :global([data-squeeze~='frame']) .table,
  :global(section.pips[data-squeeze~='lines']) ul:not(.table) {
    display: none;
  }
</style>
