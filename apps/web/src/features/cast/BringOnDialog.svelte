<!-- Brings on someone from the roster in one press, or someone new by name. -->
<script lang="ts">
  import {
    byId,
    DEFAULT_STAKES,
    isOnStage,
    rosterOf,
    sameName,
    type ChoiceStakes,
    type Command,
    type DieSize,
  } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import StakesDiceFields from '../../games/tic/StakesDiceFields.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import { fetchNpcs, matching, NPCS_SHOWN } from '../prep/roster/fetch-npcs.ts';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const form = $props.id();

  let name = $state('');
  let stakes = $state<DieSize>(DEFAULT_STAKES);
  let choiceStakes = $state.raw<ChoiceStakes>({});

  const roster = $derived(room.view.gm ? rosterOf(room.view.gm.prep) : []);
  const away = $derived(roster.filter(({ id }) => !isOnStage(room.game, id)).toReversed());
  const found = $derived(matching(away, name));
  const shown = $derived(found.slice(0, NPCS_SHOWN));
  const fetched = fetchNpcs(room, () => shown.map(({ id }) => id));

  const known = $derived(away.find((npc) => sameName(npc.name, name.trim())));
  const command: Command = $derived(
    known
      ? { type: 'npc.enter', npc: known.id }
      : { type: 'tic.addNpc', name, stakes, choiceStakes },
  );
</script>

<Dialog title="Bring on an NPC" {onclose}>
  <Form id={form}>
    <TextField
      label="Name"
      hint={away.length > 0
        ? 'Pick someone from the roster, or name someone new.'
        : 'They join the roster, under Prep, and return as they were left.'}
      bind:value={name}
    />
  </Form>
  {#if shown.length > 0}
    <div class="row roster" role="group" aria-label="Roster">
      {#each shown as npc (npc.id)}
        {const plan = $derived(byId(fetched.value?.npcs ?? [], npc.id)?.plan)}
        <CommandButton
          aria-label="Enter {npc.name}{plan?.dead ? ' (dead)' : ''}"
          command={{ type: 'npc.enter', npc: npc.id }}
          ondone={onclose}
        >
          <Portrait character={npc} portrait={plan?.portrait ?? null} plain />
          <bdi>{npc.name}</bdi>{plan?.dead ? ' (dead)' : ''}
        </CommandButton>
      {/each}
    </div>
  {/if}
  {#if found.length > shown.length}
    <p class="hint">Type a name to find the other {found.length - shown.length}.</p>
  {/if}
  {#if !known}
    <Disclosure summary="Stakes against someone new: d{stakes}">
      <StakesDiceFields bind:stakes bind:choiceStakes />
    </Disclosure>
  {/if}
  {#snippet actions()}
    <CommandButton variant="primary" type="submit" {form} {command} ondone={onclose}>
      Add to the scene
    </CommandButton>
  {/snippet}
</Dialog>

<style>
  .roster {
    --portrait-size: 1.75rem;
  }
</style>
