<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { VERDICT_LOOKS } from './verdicts.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  let open = $state(false);

  const verdict = $derived.by(() => {
    // A later alarm can overturn a verdict.
    void room.alarms;
    return room.client.verdictOf(entry) ?? 'failed';
  });
  const { label, icon, color } = $derived(VERDICT_LOOKS[verdict]);
</script>

<Button
  variant="quiet"
  small
  {icon}
  style="color: {color}; font-size: var(--text-xs)"
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  {label}<span class="visually-hidden">: open the receipt</span>
</Button>

{#if open}
  <Lazy
    load={() => import('./ReceiptDialog.svelte')}
    props={{ entry, verdict, onclose: () => (open = false) }}
  />
{/if}
