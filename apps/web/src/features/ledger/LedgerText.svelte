<script lang="ts">
  import {
    debtOf,
    LEDGER_KIND_NAMES,
    textOf,
    TIE_WORDS,
    type LedgerItem,
  } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const { item }: { item: LedgerItem } = $props();
  const room = getRoom();

  const { name, npc } = $derived(debtOf(room.game, item));
  const looming = $derived(item.kind === 'threat' || item.kind === 'bargain');
  const text = $derived(textOf(item));
</script>

<b class={['eyebrow', { looming }]}>{LEDGER_KIND_NAMES[item.kind]}</b>
{#if name && !text.includes(name)}<bdi>{name}</bdi>{npc ? ',' : ':'}{/if}
{#if npc}<span>{TIE_WORDS[item.kind]} <bdi>{npc.name}</bdi>:</span>{/if}
<bdi>{text}</bdi>

<style>
  b {
    margin-inline-end: var(--space-1);
  }

  span {
    color: var(--text-soft);
  }

  .looming {
    color: var(--bad);
  }
</style>
