<!-- What still stands, on the stage: the most pressing few, with the whole ledger one click away. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { byId, textOf, type LedgerItem } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import LedgerText from './LedgerText.svelte';

  const SHOWN = 3;

  const room = getRoom();
  let open = $state(false);

  const { ledger, tic, scene } = $derived(room.game);
  const pressing = $derived(ledger.filter(isPressing));
  const shown = $derived(
    [...pressing, ...ledger.filter((item) => !isPressing(item)).toReversed()].slice(
      0,
      Math.max(SHOWN, pressing.length),
    ),
  );

  /** Bargains and pending defeats are about to land, so they are never out of sight. */
  function isPressing({ id, kind }: LedgerItem): boolean {
    return kind === 'bargain' || byId(tic.pendingDefeats, id) !== undefined;
  }
</script>

{#if ledger.length > 0 || (room.isGm && scene?.game === 'tic')}
  <section class="row" aria-label="Still standing">
    {#each shown as item (item.id)}
      <div class="item">
        <p title={textOf(item)}><LedgerText {item} /></p>
        {#if room.isGm && item.kind === 'bargain'}
          <CommandButton small command={{ type: 'pips.fulfil', bargain: item.id }}>
            Fulfil
          </CommandButton>
        {:else if room.isGm && isPressing(item)}
          <CommandButton small command={{ type: 'tic.landThreat', item: item.id }}>
            Land it
          </CommandButton>
        {/if}
      </div>
    {/each}
    <Button small variant="quiet" icon={ScrollText} onclick={() => (open = true)}>
      Ledger{ledger.length > shown.length ? ` (${ledger.length - shown.length} more)` : ''}
    </Button>
  </section>
{/if}

{#if open}
  <Lazy load={() => import('./LedgerDialog.svelte')} props={{ onclose: () => (open = false) }} />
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
</style>
