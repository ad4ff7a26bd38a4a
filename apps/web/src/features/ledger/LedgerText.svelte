<script lang="ts">
  import {
    byId,
    debtOf,
    LEDGER_KIND_NAMES,
    tellDefeat,
    textOf,
    TIE_WORDS,
    type LedgerItem,
  } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  /** `stacked` gives whom it concerns one line and its words another, each cut to fit. */
  const { item, stacked = false }: { item: LedgerItem; stacked?: boolean } = $props();
  const room = getRoom();

  const { name, npc } = $derived(debtOf(room.game, item));
  const looming = $derived(item.kind === 'threat' || item.kind === 'bargain');
  const pending = $derived(byId(room.game.tic.pendingDefeats, item.id));
  /** The product's own sentence for a pending defeat would be cut before the defeat. */
  const text = $derived(
    stacked && pending && item.fact ? tellDefeat(pending.defeat) : textOf(item),
  );
</script>

<span class={['about', { stacked }]}>
  <b class={['eyebrow', { looming }]}>{LEDGER_KIND_NAMES[item.kind]}</b>
  {#if name && !text.includes(name)}<bdi>{name}</bdi>{npc ? ',' : ':'}{/if}
  {#if npc}<span class="tie">{TIE_WORDS[item.kind]} <bdi>{npc.name}</bdi>:</span>{/if}
</span>
<bdi class={{ stacked }}>{text}</bdi>

<style>
  b {
    margin-inline-end: var(--space-1);
  }

  .stacked {
    display: block;
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .about.stacked {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .stacked b {
    font-size: inherit;
  }

  .tie {
    color: var(--text-soft);
  }

  .looming {
    color: var(--bad);
  }
</style>
