<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { DEFAULT_STAKES, type ScenePlan } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import StakesDiceFields from '../../../games/tic/StakesDiceFields.svelte';

  type NpcPlan = ScenePlan['npcs'][number];
  const { npcs, onchange }: { npcs: NpcPlan[]; onchange: (npcs: NpcPlan[]) => void } = $props();

  const BLANK: NpcPlan = { name: '', stakes: DEFAULT_STAKES, choiceStakes: {} };

  // The last row is always blank, and becomes an NPC as soon as it is typed in.
  const rows = $derived([...npcs, BLANK]);

  function change(index: number, changes: Partial<NpcPlan>) {
    const changed = npcs.toSpliced(index, 1, { ...BLANK, ...npcs[index], ...changes });
    onchange(changed.at(-1)?.name === '' ? changed.slice(0, -1) : changed);
  }
</script>

<fieldset class="stack">
  <legend>NPCs</legend>
  {#each rows as npc, index (index)}
    <div class="npc">
      <TextField
        label="NPC {index + 1}"
        hideLabel
        placeholder="Add an NPC"
        bind:value={() => npc.name, (name) => change(index, { name })}
      />
      {#if npc !== BLANK}
        <Button
          variant="quiet"
          icon={X}
          aria-label="Remove NPC {index + 1}"
          onclick={() => onchange(npcs.toSpliced(index, 1))}
        />
        <div class="dice">
          <Disclosure summary="Stakes against them: d{npc.stakes}">
            <StakesDiceFields
              bind:stakes={() => npc.stakes, (stakes) => change(index, { stakes })}
              bind:choiceStakes={
                () => npc.choiceStakes, (choiceStakes) => change(index, { choiceStakes })
              }
            />
          </Disclosure>
        </div>
      {/if}
    </div>
  {/each}
</fieldset>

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
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .dice {
    grid-column: 1 / -1;
    padding-inline-start: var(--space-2);
  }
</style>
