<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { byId, isOnStage, rosterOf } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import FetchStatus from '../../files/FetchStatus.svelte';
  import Portrait from '../../pictures/Portrait.svelte';
  import DeleteButton from '../library/DeleteButton.svelte';
  import { fetchNpcs, matching, NPCS_SHOWN } from './fetch-npcs.ts';
  import NpcEditor from './NpcEditor.svelte';
  import { summaryOfNpc } from './summary.ts';

  const { onentered }: { onentered: () => void } = $props();
  const room = getRoom();

  /** A roster of this many can be taken in at a glance. */
  const FEW = 6;
  let sought = $state('');
  let editing = $state.raw<{ item: string | null } | null>(null);

  const roster = $derived(room.view.gm ? rosterOf(room.view.gm.prep) : []);
  const found = $derived(
    matching(roster, sought).toSorted((one, other) => one.name.localeCompare(other.name)),
  );
  const shown = $derived(found.slice(0, NPCS_SHOWN));
  const fetched = fetchNpcs(room, () => shown.map(({ id }) => id));
</script>

<div class="row">
  <Button small icon={Plus} onclick={() => (editing = { item: null })}>Prepare an NPC</Button>
  <p class="hint lead">
    A name is all that they need. Players know nothing of them until they enter.
  </p>
</div>

{#if roster.length > FEW || sought}<TextField label="Find an NPC" bind:value={sought} />{/if}
<FetchStatus {fetched} />

{#if shown.length > 0}
  <ul class="bare-list stack" aria-label="Roster">
    {#each shown as npc (npc.id)}
      {const plan = $derived(byId(fetched.value?.npcs ?? [], npc.id)?.plan)}
      <li class="card" aria-label={npc.name}>
        <Portrait character={npc} portrait={plan?.portrait ?? null} />
        <div class="words">
          <h3><bdi>{npc.name}</bdi></h3>
          {#if plan?.line}<p class="hint typed">{plan.line}</p>{/if}
          {#if plan}<p class="hint">{summaryOfNpc(plan)}</p>{/if}
        </div>
        <div class="row acts">
          {#if isOnStage(room.game, npc.id)}
            <Badge>On stage</Badge>
          {:else}
            <CommandButton
              small
              aria-label="Enter {npc.name}"
              command={{ type: 'npc.enter', npc: npc.id }}
              ondone={onentered}
            >
              Enter
            </CommandButton>
            <DeleteButton ondelete={() => room.send({ type: 'prep.delete', item: npc.id })} />
          {/if}
          <Button
            small
            variant="quiet"
            icon={Pencil}
            aria-label="Edit {npc.name}"
            onclick={() => (editing = { item: npc.id })}
          />
        </div>
      </li>
    {/each}
  </ul>
{:else if sought}
  <p class="hint">Nobody in the roster has such a name.</p>
{/if}
{#if found.length > shown.length}
  <p class="hint">Type a name to find the other {found.length - shown.length}.</p>
{/if}

{#if editing}<NpcEditor item={editing.item} onclose={() => (editing = null)} />{/if}

<style>
  ul {
    gap: var(--space-2);
  }

  li {
    --portrait-size: 3rem;

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .lead,
  .words {
    flex: 1 1 12rem;
    min-width: 0;
  }

  .acts {
    gap: var(--space-1);
    margin-inline-start: auto;
  }

  h3 {
    font-size: var(--text-md);
  }

  li .hint {
    font-size: var(--text-xs);
  }
</style>
