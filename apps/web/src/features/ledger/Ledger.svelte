<!-- What still stands, on the stage: the newest few, with the whole ledger one click away. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../room/room.svelte.ts';
  import LedgerText from './LedgerText.svelte';

  const SHOWN = 3;

  const room = getRoom();
  let open = $state(false);

  const { ledger, pips, scene } = $derived(room.game);
  // A pip scene draws its own bargains. Threats come first, since they are about to land.
  const standing = $derived(
    ledger
      .filter(({ kind }) => kind !== 'bargain' || !pips.scene)
      .toReversed()
      .sort((a, b) => Number(b.kind === 'threat') - Number(a.kind === 'threat')),
  );
</script>

{#if standing.length > 0 || (room.isGm && scene?.game === 'tic')}
  <section class="row" aria-label="Still standing">
    {#each standing.slice(0, SHOWN) as item (item.id)}
      <p><LedgerText {item} /></p>
    {/each}
    <Button small variant="quiet" icon={ScrollText} onclick={() => (open = true)}>
      Ledger{standing.length > SHOWN ? ` (${standing.length - SHOWN} more)` : ''}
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

  p {
    max-width: min(100%, 24rem);
    padding: 2px var(--space-3);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-round);
    background: var(--surface);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
