<!-- Whom the next call is for, and whom it is against. -->
<script lang="ts">
  import Select from '../../../ui/Select.svelte';
  import type { CallDraft } from './draft.svelte.ts';

  const { draft, hideLabel = false }: { draft: CallDraft; hideLabel?: boolean } = $props();

  const called = $derived([
    { value: 'one', label: 'Anyone' },
    ...draft.cast.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'each', label: 'Each rolls' },
    { value: 'all', label: 'All declare' },
  ]);
  const opponents = $derived([
    { value: null, label: 'No opponent' },
    ...[...draft.npcs, ...draft.cast].map(({ id, name }) => ({ value: id, label: `vs ${name}` })),
  ]);
  const who = $derived(draft.kind === 'one' ? (draft.characters[0] ?? 'one') : draft.kind);

  function setWho(value: string) {
    if (value === 'one' || value === 'each' || value === 'all') draft.callOn(value, []);
    else draft.callOn('one', [value]);
  }
</script>

<div>
  <Select label="Who rolls" {hideLabel} options={called} bind:value={() => who, setWho} />
  <!-- A quarrel between players is rare, so in the panel this waits for an NPC. -->
  {#if !hideLabel || draft.npcs.length > 0 || draft.opponent}
    <Select
      label="Opponent"
      {hideLabel}
      options={opponents}
      bind:value={() => draft.opponent, (opponent) => draft.oppose(opponent)}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1.3fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    min-width: 0;
  }

  div :global(select) {
    padding-inline: var(--space-2) 0;
  }
</style>
