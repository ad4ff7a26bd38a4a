<!-- Adds someone from the scene or the roster in one press, or anything else by name. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { byId, isOnStage, rosterOf, sameName, type Command } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import { LiveLibrary } from '../prep/library/library.svelte.ts';
  import { fetchNpcs, matching, NPCS_SHOWN } from '../prep/roster/fetch-npcs.ts';
  import BoardButton from './BoardButton.svelte';
  import type { Point } from './sheet.ts';

  interface Candidate {
    role: 'npc' | 'danger';
    name: string;
    /** Who they are in the roster. */
    npc?: string | undefined;
    /** Players do not know that it is there, so its token starts hidden too. */
    secret?: boolean;
  }

  const { board, spot, onclose }: { board: string; spot: Point; onclose: () => void } = $props();
  const room = getRoom();
  const form = $props.id();
  const library = new LiveLibrary(room);

  let name = $state('');
  let hidden = $state(false);

  const { game, gm } = $derived(room.view);
  const roster = $derived(gm ? rosterOf(gm.prep).toReversed() : []);

  const isOpen = $derived(room.view.board?.id === board);
  const prepared = $derived(byId(library.scenes, byId(gm?.boards ?? [], board)?.preparedScene));

  /** Whether players see this NPC in the running scene, or will as the prepared one starts. */
  function isSeen(npc: string, name: string): boolean {
    if (isOpen) return isOnStage(game, npc);
    const role = prepared?.cast?.find((member) => member.npc === npc);
    if (role) return !role.hidden;
    return prepared?.plan.npcs.some((member) => sameName(member.name, name)) ?? false;
  }

  /** The dangers of the scene that is running, or of the one that this board is prepared for. */
  const dangers = $derived.by((): Omit<Candidate, 'role'>[] => {
    if (isOpen) {
      const secrets = gm?.secrets.pips.hiddenDangers ?? [];
      return [...(game.pips.scene?.dangers ?? []), ...secrets.map((d) => ({ ...d, secret: true }))];
    }
    return prepared?.plan.dangers.map(({ name, hidden }) => ({ name, secret: hidden })) ?? [];
  });
  const candidates = $derived.by((): Candidate[] => {
    // Until its scene has been fetched, a prepared board cannot tell who is a secret.
    if (!isOpen && !prepared) return [];
    const npcs = roster.map(
      ({ id, name }) => ({ role: 'npc', name, npc: id, secret: !isSeen(id, name) }) as const,
    );
    const threats = dangers.map((danger) => ({ ...danger, role: 'danger' }) as const);
    const [present, away] = [
      npcs.filter(({ secret }) => !secret),
      npcs.filter(({ secret }) => secret),
    ];
    return [...threats, ...present, ...away];
  });
  const found = $derived(matching(candidates, name));
  const shown = $derived(found.slice(0, NPCS_SHOWN));
  const fetched = fetchNpcs(room, () => shown.flatMap(({ npc }) => npc ?? []));

  function portraitOf({ npc }: Candidate): string | null {
    return byId(fetched.value?.npcs ?? [], npc)?.plan.portrait ?? null;
  }

  function adding(candidate: Candidate): Command {
    const { role, name, secret = false } = candidate;
    const token = { role, name, picture: portraitOf(candidate), hidden: hidden || secret };
    return { type: 'board.addToken', board, ...spot, ...token };
  }
</script>

<Dialog title="Add a token" {onclose}>
  <Form id={form}><TextField label="Name" bind:value={name} /></Form>
  <Checkbox label="Hidden until I reveal it" bind:checked={hidden} />
  {#if shown.length > 0}
    <div class="row known" role="group" aria-label="From the scene and the roster">
      {#each shown as candidate, index (index)}
        {const note = $derived(candidate.secret ? ' (hidden)' : '')}
        <BoardButton
          aria-label="Add {candidate.name}{note}"
          command={adding(candidate)}
          ondone={onclose}
        >
          {#if candidate.role === 'danger'}
            <Flame size={18} aria-hidden="true" />
          {:else}
            <Portrait character={{ id: '', ...candidate }} portrait={portraitOf(candidate)} plain />
          {/if}
          <bdi>{candidate.name}</bdi>{note}
        </BoardButton>
      {/each}
    </div>
  {/if}
  {#if found.length > shown.length}
    <p class="hint">Type a name to find the other {found.length - shown.length}.</p>
  {/if}
  {#snippet actions()}
    <BoardButton command={adding({ role: 'danger', name })} ondone={onclose}>
      Add as a danger
    </BoardButton>
    <BoardButton
      variant="primary"
      type="submit"
      {form}
      command={adding({ role: 'npc', name })}
      ondone={onclose}
    >
      Add as an NPC
    </BoardButton>
  {/snippet}
</Dialog>

<style>
  .known {
    --portrait-size: 1.75rem;
  }
</style>
