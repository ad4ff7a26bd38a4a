<!-- What the GM can do with a ledger item. -->
<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { willLand, type LedgerItem } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  interface Props {
    item: LedgerItem;
    /** Offers to call it in, unless it has been. */
    due?: boolean;
    /** Offers only the likely next step. */
    brief?: boolean;
    oncall?: () => void;
  }

  const { item, due = false, brief = false, oncall }: Props = $props();
  const room = getRoom();

  const lands = $derived(willLand(room.game, item));
</script>

{#if due && !item.calledIn}
  <CommandButton
    small
    icon={BellRing}
    command={{ type: 'ledger.callIn', item: item.id }}
    ondone={oncall}
  >
    Call it in
  </CommandButton>
{/if}
{#if item.kind === 'bargain'}
  <CommandButton small command={{ type: 'pips.fulfil', bargain: item.id }}>Fulfil</CommandButton>
  {#if !brief}
    <CommandButton small command={{ type: 'pips.waive', bargain: item.id }}>Waive</CommandButton>
  {/if}
{:else}
  {#if lands}
    <CommandButton
      small
      variant={brief ? 'plain' : 'danger'}
      command={{ type: 'tic.landThreat', item: item.id }}
    >
      Land it
    </CommandButton>
  {/if}
  {#if !brief || (item.calledIn && !lands)}
    <CommandButton small command={{ type: 'ledger.settle', item: item.id }}>Settle</CommandButton>
  {/if}
{/if}
{#if item.calledIn}
  <CommandButton small command={{ type: 'ledger.leaveStanding', item: item.id }}>
    Leave it standing
  </CommandButton>
{/if}
