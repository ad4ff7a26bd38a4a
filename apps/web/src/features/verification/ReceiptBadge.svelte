<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';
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
  const { label, icon: Icon } = $derived(VERDICT_LOOKS[verdict]);
</script>

<button
  type="button"
  class={verdict}
  title={label}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  <Icon size={verdict === 'failed' ? 18 : 14} aria-hidden="true" />
  <span class={{ 'visually-hidden': verdict !== 'failed' }}>{label}</span><span
    class="visually-hidden"
  >
    : open the receipt
  </span>
</button>

{#if open}
  <Lazy
    load={() => import('./ReceiptDialog.svelte')}
    props={{ entry, verdict, onclose: () => (open = false) }}
  />
{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    align-self: end;
    justify-content: center;
    gap: var(--space-2);
    min-width: 1.5rem;
    min-height: 1.5rem;
    margin-inline-end: calc(-1 * var(--space-1));
    padding: 0;
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    color: var(--line-strong);
  }

  .verified:hover {
    color: var(--good);
  }

  .failed {
    width: 100%;
    min-height: var(--target);
    margin: var(--space-1) 0 0;
    background: var(--bad);
    color: var(--ground);
    font-weight: 650;
  }

  /* A finger gets a full-size target around the small mark. */
  @media (pointer: coarse) {
    button:not(.failed) {
      min-width: var(--target);
      min-height: var(--target);
      margin: -0.625rem;
    }
  }
</style>
