<script lang="ts">
  import { blankNpc, byId, isInRoster, planOnCard, type NpcPlan } from '@open-stakes/rules';
  import { untrack, type Snippet } from 'svelte';
  import * as z from 'zod/mini';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Form from '../../../ui/Form.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import { Draft } from '../../../room/draft.svelte.ts';
  import { getRoom } from '../../../room/room.svelte.ts';
  import FetchStatus from '../../files/FetchStatus.svelte';
  import { PictureUploads } from '../../pictures/uploads.svelte.ts';
  import SaveButton from '../../scenes/SaveButton.svelte';
  import { draftName, following } from '../library/library.svelte.ts';
  import { fetchNpcs } from './fetch-npcs.ts';
  import NpcPlanFields from './NpcPlanFields.svelte';

  interface Props {
    /** Null for someone new, who starts with `name`. */
    item: string | null;
    name?: string;
    onclose: () => void;
    onsaved?: (npc: { id: string; name: string }) => void;
    /** What can be done with them while they are on stage. */
    onStage?: Snippet;
  }

  const { item, name = '', onclose, onsaved, onStage }: Props = $props();
  const room = getRoom();
  const form = $props.id();

  const [id, blank] = untrack(() => [item, blankNpc(name)] as const);
  const uploads = new PictureUploads(room);
  const fetched = fetchNpcs(room, () => (id ? [id] : []));
  const prep = $derived(room.view.gm?.prep);
  const card = $derived(byId(room.game.tic.npcs, id));
  const isKept = $derived(id !== null && prep !== undefined && isInRoster(prep, id));
  const isReady = $derived(!isKept || fetched.value !== null);

  const storedPlan = following(() => fetched.value?.npcs, id, blank);
  function read(): NpcPlan {
    const stored = storedPlan();
    if (!card?.present) return stored;
    // Play changes a card's name and dice. An import changes only the roster's line and portrait.
    const { line, portrait } = isKept ? stored : card;
    return { ...stored, ...planOnCard(card), line, portrait };
  }
  const draft = new Draft(read, {
    open: () => room.saved(draftName(id ?? `npc-${blank.name}`)),
    schema: z.custom<NpcPlan>(),
    isNew: id === null,
  });

  const save = $derived({
    type: 'prep.saveNpc',
    plan: draft.values,
    ...(id && (isKept || card?.present) ? { item: id } : {}),
  } as const);

  /** It reads anyone else's save first, so that the two go together unless they clash. */
  async function send(): Promise<boolean> {
    const saved = onsaved;
    if (isKept && !fetched.isCurrent) await fetched.load();
    if (!draft.isOpen || draft.conflicts.length > 0) return false;
    const { revision } = fetched;
    const { name: savedAs } = save.plan;
    const answer = await room.send({ ...save, revision }, { quiet: true });
    if (answer.status === 'done') {
      if (answer.created) saved?.({ id: answer.created, name: savedAs });
      return true;
    }
    if (answer.code === 'stale' && (prep?.revision ?? 0) > revision && !fetched.problem) {
      return send();
    }
    toasts.say(answer.message);
    return false;
  }

  function discard() {
    draft.forget();
    onclose();
  }
</script>

<Dialog title={id ? draft.stored.name || 'An NPC' : 'A new NPC'} {onclose}>
  {@render onStage?.()}
  {#if id && !isKept}
    <p class="card hint" role="status">They are not in the roster. Saving adds them.</p>
  {/if}
  {#if isReady}
    <div class="stack" inert={draft.isSaving}>
      <Form id={form}><NpcPlanFields {draft} {uploads} isOnStage={card?.present === true} /></Form>
    </div>
  {:else}
    <FetchStatus {fetched} />
  {/if}
  {#snippet actions()}
    <Button variant="quiet" onclick={discard}>Discard</Button>
    <SaveButton
      {draft}
      {uploads}
      {form}
      whyNot={isReady ? room.whyNot(save) : 'The roster is still loading.'}
      {send}
      onsaved={onclose}
    >
      Save
    </SaveButton>
  {/snippet}
</Dialog>
