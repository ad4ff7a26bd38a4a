<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    DEFAULT_STAKES,
    NPC_TAGS,
    type Command,
    type Npc,
    type NpcTag,
  } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised } from '../../games/tic/look.ts';
  import StakesDiceFields from '../../games/tic/StakesDiceFields.svelte';

  /** Without `npc`, it brings a new one into the scene. */
  const { npc, onclose }: { npc: Npc | null; onclose: () => void } = $props();
  const room = getRoom();

  const before = untrack(() => npc);
  let name = $state(before?.name ?? '');
  let stakes = $state(before?.stakes ?? DEFAULT_STAKES);
  let choiceStakes = $state.raw(before?.choiceStakes ?? {});

  const save: Command = $derived(
    npc
      ? { type: 'tic.editNpc', npc: npc.id, name, stakes, choiceStakes }
      : { type: 'tic.addNpc', name, stakes, choiceStakes },
  );
  const metBefore = $derived(room.game.tic.npcs.filter(({ present }) => !present).toReversed());

  function toggled(tags: NpcTag[], tag: NpcTag): NpcTag[] {
    return tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  }
</script>

<Dialog title={npc?.name ?? 'A new NPC'} {onclose}>
  <TextField label="Name" bind:value={name} />
  <StakesDiceFields bind:stakes bind:choiceStakes />
  {#if npc}
    {const edit = $derived({ type: 'tic.editNpc', npc: npc.id } as const)}
    {const broken = $derived(CHOICES.filter((choice) => npc.broken[choice]))}
    <div class="row" role="group" aria-label="Tags">
      {#each NPC_TAGS as tag (tag)}
        <CommandButton
          small
          aria-pressed={npc.tags.includes(tag)}
          command={{ ...edit, tags: toggled(npc.tags, tag) }}
        >
          {capitalised(tag)}
        </CommandButton>
      {/each}
    </div>
    {#if broken.length > 0}
      <div class="row">
        <p class="hint">Broken: {broken.map((choice) => CHOICE_NAMES[choice]).join(', ')}</p>
        <CommandButton small command={{ ...edit, broken: {} }}>Heal</CommandButton>
      </div>
    {/if}
  {:else if metBefore.length > 0}
    <div class="row" role="group" aria-label="Met before">
      <span class="hint">Met before:</span>
      {#each metBefore as known (known.id)}
        <Button small onclick={() => ({ name, stakes, choiceStakes } = known)}>
          <bdi>{known.name}</bdi>
        </Button>
      {/each}
    </div>
  {/if}
  {#snippet actions()}
    {#if npc}
      <CommandButton variant="danger" command={{ type: 'tic.removeNpc', npc: npc.id }}>
        Remove
      </CommandButton>
    {/if}
    <CommandButton variant="primary" command={save} ondone={onclose}>
      {npc ? 'Save' : 'Add to the scene'}
    </CommandButton>
  {/snippet}
</Dialog>
