<script lang="ts">
  import { byId, LEDGER_KIND_NAMES, type LedgerItem } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const { item }: { item: LedgerItem } = $props();
  const room = getRoom();

  const name = $derived(byId(room.game.characters, item.character)?.name);
  const looming = $derived(item.kind === 'threat' || item.kind === 'bargain');
</script>

<b class={['eyebrow', { looming }]}>{LEDGER_KIND_NAMES[item.kind]}</b>
{#if name && !item.text.includes(name)}<bdi>{name}</bdi>:{/if}
<bdi>{item.text}</bdi>

<style>
  b {
    margin-inline-end: var(--space-1);
  }

  .looming {
    color: var(--bad);
  }
</style>
