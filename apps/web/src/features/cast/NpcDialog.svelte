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
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { Draft } from '../../room/draft.svelte.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised, tellChoiceStakes } from '../../games/tic/look.ts';
  import StakesDiceFields from '../../games/tic/StakesDiceFields.svelte';

  /** Without `npc`, it brings a new one into the scene. */
  const { npc, onclose }: { npc: Npc | null; onclose: () => void } = $props();
  const room = getRoom();

  const form = $props.id();
  const draft = new Draft<Pick<Npc, 'name' | 'stakes' | 'choiceStakes'>>(() => ({
    name: npc?.name ?? '',
    stakes: npc?.stakes ?? DEFAULT_STAKES,
    choiceStakes: npc?.choiceStakes ?? {},
  }));

  const save: Command = $derived(
    npc
      ? { type: 'tic.editNpc', npc: npc.id, ...draft.changes, replaces: draft.replaces }
      : { type: 'tic.addNpc', ...draft.values },
  );
  const metBefore = $derived(room.game.tic.npcs.filter(({ present }) => !present).toReversed());

  function toggled(tags: NpcTag[], tag: NpcTag): NpcTag[] {
    return tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  }
</script>

<Dialog title={npc?.name ?? 'A new NPC'} {onclose}>
  <DraftNotices
    {draft}
    labels={{ name: 'Name', stakes: 'Stakes', choiceStakes: 'Stakes by Choice' }}
  >
    {#snippet version({ name, stakes, choiceStakes }, field)}
      {{ name, stakes: `d${stakes}`, choiceStakes: tellChoiceStakes(choiceStakes) || 'None' }[
        field
      ]}
    {/snippet}
  </DraftNotices>
  <Form id={form}>
    <TextField
      label="Name"
      bind:value={() => draft.values.name, (name) => draft.change({ name })}
    />
  </Form>
  <StakesDiceFields
    bind:stakes={() => draft.values.stakes, (stakes) => draft.change({ stakes })}
    bind:choiceStakes={
      () => draft.values.choiceStakes, (choiceStakes) => draft.change({ choiceStakes })
    }
  />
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
        <Button small onclick={() => draft.change(known)}>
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
    <CommandButton
      variant="primary"
      type="submit"
      {form}
      command={save}
      whyNot={draft.whyNotSave}
      ondone={onclose}
    >
      {npc ? 'Save' : 'Add to the scene'}
    </CommandButton>
  {/snippet}
</Dialog>
