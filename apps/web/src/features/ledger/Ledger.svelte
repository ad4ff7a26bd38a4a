<!-- What still stands, on the stage: the most pressing few, with the whole ledger one click away. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { byId, textOf, willLand, type LedgerItem } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import LedgerText from './LedgerText.svelte';

  const SHOWN = 3;

  const room = getRoom();

  const { ledger, tic, scene } = $derived(room.game);
  const wording = $derived(byId(ledger, room.wording));
  const others = $derived(
    ledger.filter((item) => item !== wording && !(item.calledIn && room.moment.kind === 'debt')),
  );
  /** These are about to land, so they are never out of sight. */
  const pressing = $derived(others.filter((item) => item.calledIn || willLand(room.game, item)));
  const shown = $derived(
    [...new Set([...pressing, ...others.filter(isDue), ...others.toReversed()])].slice(
      0,
      Math.max(SHOWN, pressing.length),
    ),
  );

  /** Its NPC is on the stage, and the GM may have forgotten it: it was not made just now. */
  function isDue({ npc, made, calledIn }: LedgerItem): boolean {
    if (!room.isGm || calledIn || !byId(tic.npcs, npc?.id)?.present) return false;
    return made?.scene !== (scene?.id ?? null) || tic.opponent !== npc?.id;
  }
</script>

{#if ledger.length > 0 || (room.isGm && scene?.game === 'tic')}
  <section class="row" aria-label="Still standing">
    {#if wording}
      {#key wording.id}
        <Lazy load={() => import('./WordingLine.svelte')} props={{ item: wording }} />
      {/key}
    {/if}
    {#each shown as item (item.id)}
      {const due = $derived(isDue(item))}
      <div class={['item', { due, called: item.calledIn }]}>
        <p title={textOf(item)}><LedgerText {item} /></p>
        {#if room.isGm && (due || pressing.includes(item))}
          <Lazy load={() => import('./DebtButtons.svelte')} props={{ item, due, brief: true }} />
        {/if}
      </div>
    {/each}
    <Button small variant="quiet" icon={ScrollText} onclick={() => (room.panel = 'ledger')}>
      Ledger{others.length > shown.length ? ` (${others.length - shown.length} more)` : ''}
    </Button>
  </section>
{/if}

<style>
  section {
    justify-content: center;
    gap: var(--space-1);
  }

  .item {
    display: flex;
    align-items: center;
    max-width: min(100%, 32rem);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .due {
    border-color: var(--caution);
    animation: stir 900ms ease-out 2;
  }

  /* It has more buttons than a phone can fit beside its words. */
  .called {
    flex-wrap: wrap;
    justify-content: center;
  }

  .item > :global(.button) {
    flex: none;
  }

  p {
    display: -webkit-box;
    margin: 2px var(--space-2);
    overflow: hidden;
    font-size: var(--text-sm);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @keyframes stir {
    from {
      box-shadow: 0 0 0 0 var(--caution);
    }

    to {
      box-shadow: 0 0 0 0.6rem transparent;
    }
  }
</style>
