<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flame from '@lucide/svelte/icons/flame';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import {
    findInRoster,
    rosterOf,
    sameName,
    type CastRole,
    type StakesDice,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import StakesDiceFields from '../../../games/tic/StakesDiceFields.svelte';
  import type { PlanDraft } from '../../scenes/plan-draft.ts';
  import NpcEditor from '../roster/NpcEditor.svelte';

  /** With `dice`, the plan spells them out. Otherwise they are as the roster has them. */
  type Row = CastRole & { dice?: StakesDice };

  const { draft }: { draft: PlanDraft } = $props();
  const room = getRoom();

  const BLANK: Row = { name: '', hidden: false };
  let editing = $state<number | null>(null);

  const { game, npcs, cast, dangers } = $derived(draft.values);
  const prep = $derived(room.view.gm?.prep);
  const filled: Row[] = $derived([
    ...npcs.map(({ name, ...dice }) => ({ name, hidden: false, dice })),
    ...cast,
  ]);
  // The last row is always blank, and becomes an NPC as soon as it is typed in.
  const rows = $derived([...filled, BLANK]);
  const others = $derived(
    (prep ? rosterOf(prep) : [])
      .filter(({ name }) => !filled.some((row) => sameName(row.name, name)))
      .toSorted((one, other) => one.name.localeCompare(other.name)),
  );

  function keep(changed: Row[]) {
    draft.change({
      npcs: changed.flatMap(({ name, dice }) => (dice ? [{ name, ...dice }] : [])),
      cast: changed.filter(({ dice }) => !dice),
    });
  }

  function replace(index: number, row: Row) {
    const was = filled[index]?.name;
    const changed = filled.toSpliced(index, 1, row);
    keep(changed.at(-1)?.name === '' ? changed.slice(0, -1) : changed);
    const renamed = dangers.map((each) =>
      was && each.name === was ? { ...each, name: row.name } : each,
    );
    draft.change({ dangers: renamed });
  }

  /** A new name means another NPC, so the row drops its link to the roster. */
  function rename(index: number, { hidden, dice }: Row, name: string) {
    replace(index, dice ? { name, hidden, dice } : { name, hidden });
  }

  function toggleHidden(index: number, { npc, name, hidden }: Row) {
    replace(index, { ...(npc ? { npc } : {}), name, hidden: !hidden });
  }

  function isDanger({ name }: Row): boolean {
    return dangers.some((danger) => sameName(danger.name, name));
  }

  function toggleDanger(row: Row) {
    const { name } = row;
    const without = dangers.filter((danger) => !sameName(danger.name, name));
    draft.change({
      dangers: isDanger(row)
        ? without
        : [...dangers, { name, hidden: false, limits: '', segments: 0 }],
    });
  }

  function pick(npc: string | null) {
    const picked = others.find(({ id }) => id === npc);
    if (picked) keep([...filled, { npc: picked.id, name: picked.name, hidden: false }]);
  }
</script>

<fieldset class="stack">
  <legend>NPCs</legend>
  {#each rows as row, index (index)}
    {const number = index + 1}
    <div class="npc">
      <div class="name">
        <TextField
          label="NPC {number}"
          hideLabel
          placeholder="Add an NPC"
          bind:value={() => row.name, (name) => rename(index, row, name)}
        />
      </div>
      {#if row !== BLANK}
        <Button
          icon={EyeOff}
          aria-label="Keep NPC {number} off stage"
          aria-pressed={row.hidden}
          onclick={() => toggleHidden(index, row)}
        />
        {#if game === 'pips'}
          <Button
            icon={Flame}
            aria-label="Make NPC {number} a danger"
            aria-pressed={isDanger(row)}
            onclick={() => toggleDanger(row)}
          />
        {/if}
        <Button
          variant="quiet"
          icon={Pencil}
          aria-label="Edit NPC {number}"
          onclick={() => (editing = index)}
        />
        <Button
          variant="quiet"
          icon={X}
          aria-label="Remove NPC {number}"
          onclick={() => keep(filled.toSpliced(index, 1))}
        />
      {/if}
    </div>
    {#if row.hidden}<p class="hint">Unknown to the players until you have them enter.</p>{/if}
    {#if row.dice}
      {const dice = $derived(row.dice)}
      <Disclosure summary="Stakes against them in this scene: d{dice.stakes}">
        <StakesDiceFields
          bind:stakes={
            () => dice.stakes, (stakes) => replace(index, { ...row, dice: { ...dice, stakes } })
          }
          bind:choiceStakes={
            () => dice.choiceStakes,
            (choiceStakes) => replace(index, { ...row, dice: { ...dice, choiceStakes } })
          }
        />
      </Disclosure>
    {/if}
  {/each}
  {#if others.length > 0}
    {#key filled.length}
      <Select
        label="Add from the roster"
        hideLabel
        options={[
          { value: null, label: 'Add from the roster…' },
          ...others.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={() => null, pick}
      />
    {/key}
  {/if}
</fieldset>

{#if editing !== null && prep}
  {const index = $derived(editing)}
  {const row = $derived(filled[index] ?? BLANK)}
  <NpcEditor
    item={findInRoster(prep, row) ?? null}
    name={row.name}
    onsaved={({ id, name }) =>
      replace(index, row.dice ? { ...row, name } : { ...row, npc: id, name })}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  fieldset {
    gap: var(--space-1);
  }

  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  .npc {
    display: flex;
    gap: var(--space-1);
  }

  .name {
    flex: 1;
    min-width: 0;
  }
</style>
