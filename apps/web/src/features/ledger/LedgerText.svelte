<script lang="ts">
  import { byId, LEDGER_KIND_NAMES, textOf, type LedgerItem } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const { item }: { item: LedgerItem } = $props();
  const room = getRoom();

  const name = $derived(byId(room.game.characters, item.character)?.name);
  const looming = $derived(item.kind === 'threat' || item.kind === 'bargain');
  const text = $derived(textOf(item));
</script>

<b class={['eyebrow', { looming }]}>{LEDGER_KIND_NAMES[item.kind]}</b>
{#if name && !text.includes(name)}<bdi>{name}</bdi>:{/if}
<bdi>{text}</bdi>

<style>
  b {
    margin-inline-end: var(--space-1);
  }

  .looming {
    color: var(--bad);
  }
</style>
