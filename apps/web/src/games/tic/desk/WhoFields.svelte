<!-- Whom a call is for, and whom it is against. -->
<script lang="ts">
  import { isInPlay, listOf, type Npc } from '@open-stakes/rules';
  import Select from '../../../ui/Select.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { KIND_NAMES } from './call-change.ts';
  import type { Called } from './desk.svelte.ts';
  import type { CallForm } from './form.ts';

  interface Props {
    form: CallForm;
    oncall: (called: Called) => void;
    hideLabel?: boolean;
  }

  const { form, oncall, hideLabel = false }: Props = $props();
  const room = getRoom();

  const { opponent } = $derived(form.terms);
  const cast = $derived(room.game.characters.filter(isInPlay));
  const npcs = $derived(room.game.tic.npcs.filter(mayOppose));

  const called = $derived([
    { value: 'one', label: KIND_NAMES.one },
    ...cast.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'each', label: KIND_NAMES.each },
    { value: 'all', label: KIND_NAMES.all },
  ]);
  const opponents = $derived([
    { value: null, label: 'No opponent' },
    ...[...npcs, ...cast].map(({ id, name, tags }) => ({
      value: id,
      label: tags.length > 0 ? `vs ${name} (${listOf(tags)})` : `vs ${name}`,
    })),
  ]);

  function mayOppose(npc: Npc): boolean {
    return npc.id === opponent || (npc.present && !npc.tags.includes('dead'));
  }

  function who(): string {
    const { kind, characters } = form.terms;
    return kind === 'one' ? (characters[0] ?? 'one') : kind;
  }

  function setWho(value: string) {
    const isKind = value === 'one' || value === 'each' || value === 'all';
    oncall(isKind ? { kind: value, characters: [] } : { kind: 'one', characters: [value] });
  }
</script>

<div>
  <Select label="Who rolls" {hideLabel} options={called} bind:value={who, setWho} />
  <!-- A quarrel between players is rare, so in the panel this waits for an NPC. -->
  {#if !hideLabel || npcs.length > 0 || opponent}
    <Select
      label="Opponent"
      {hideLabel}
      options={opponents}
      bind:value={() => opponent, (opponent) => form.change({ opponent })}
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
