<script lang="ts" module>
  const MEANINGS = {
    verified:
      'This browser saw the seed sealed before the roll, and has worked out the same faces from it.',
    recomputed:
      'This browser has worked out the same faces from the seed. The roll is from before this page was opened, so it cannot vouch that the seed was sealed in advance.',
    failed: 'This roll does not fit its receipt. Do not trust it.',
  };
</script>

<script lang="ts">
  import type { Verdict } from '@open-stakes/client';
  import { tellEntry, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Finding from './Finding.svelte';
  import ProofLimits from './ProofLimits.svelte';
  import ReceiptSteps from './ReceiptSteps.svelte';

  interface Props {
    entry: FeedEntry;
    verdict: Verdict;
    onclose: () => void;
  }

  const { entry, verdict, onclose }: Props = $props();
  const room = getRoom();

  const receipt = $derived(entry.receipt);
  const alarm = $derived(
    room.alarms.find(({ seat, n }) => seat === receipt?.seat && n === receipt.n),
  );

  function checkAllDice() {
    room.panel = 'dice';
    onclose();
  }
</script>

<Dialog title="Receipt for this roll" {onclose}>
  <p class="display typed headline">{tellEntry(entry).headline}</p>
  <Finding {verdict}>{MEANINGS[verdict]} {alarm?.message}</Finding>
  {#if receipt}
    <ReceiptSteps {receipt} roller={entry.by?.name ?? 'the roller'} />
  {/if}
  <ProofLimits />
  {#if receipt}
    <Disclosure summary="Check it yourself">
      <CopyField
        label="Receipt as JSON"
        value={JSON.stringify(receipt)}
        hint="SHA-256 of the seed's bytes is the commitment. The faces come from HMAC-SHA256 of the nonce, with the seed as its key."
      />
    </Disclosure>
  {/if}

  {#snippet actions()}
    <Button onclick={checkAllDice}>Check all the dice of this room</Button>
  {/snippet}
</Dialog>

<style>
  .headline {
    font-size: var(--text-lg);
  }
</style>
