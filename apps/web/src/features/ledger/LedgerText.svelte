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

<span class="kind">
  <b class={['eyebrow', { looming }]}>{LEDGER_KIND_NAMES[item.kind]}</b>
  {#if npc}<i>{TIE_WORDS[item.kind]} <bdi>{npc.name}</bdi></i>{/if}
</span>
{#if name && !text.includes(name)}<bdi>{name}</bdi>:{/if}
<bdi>{text}</bdi>

<style>
  .kind {
    margin-inline-end: var(--space-1);
  }

  i {
    color: var(--text-soft);
    font-family: var(--font-display);
  }

  .looming {
    color: var(--bad);
  }
</style>
