<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import * as z from 'zod/mini';
  import TextField from '../../../ui/TextField.svelte';
  import Picture from '../../pictures/Picture.svelte';
  import PicturePicker from '../../pictures/PicturePicker.svelte';
  import { PictureUploads } from '../../pictures/uploads.svelte.ts';
  import { Draft } from '../../../room/draft.svelte.ts';
  import DraftNotices from '../../../room/DraftNotices.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import EditorDialog from '../library/EditorDialog.svelte';
  import { draftName, following, type LiveLibrary } from '../library/library.svelte.ts';
  import HandoutDialog from './HandoutDialog.svelte';
  import CommentWarning from '../../../ui/text/CommentWarning.svelte';

  const {
    library,
    item,
    onclose,
  }: { library: LiveLibrary; item: string | null; onclose: () => void } = $props();
  const room = getRoom();

  const BLANK: Handout = { title: '', text: '', picture: null };
  const schema = z.object({ title: z.string(), text: z.string(), picture: z.nullable(z.string()) });

  const [id, { fetched }] = untrack(() => [item, library] as const);
  const uploads = new PictureUploads(room);
  const draft = new Draft(
    following(() => fetched.value?.handouts, id, BLANK),
    { open: () => room.saved(draftName(id ?? 'handout')), schema, isNew: id === null },
  );
</script>

<EditorDialog
  title={item ? 'Edit a handout' : 'Prepare a handout'}
  save={{ type: 'prep.saveHandout', plan: draft.values }}
  {library}
  {item}
  {draft}
  {uploads}
  {onclose}
>
  <DraftNotices
    {draft}
    labels={{ title: 'Title', text: 'Text', picture: 'Picture' }}
    joinable={['text']}
  >
    {#snippet version(plan, field)}
      {#if field === 'picture' && plan.picture}
        <Picture image={plan.picture} alt="The picture" />
      {:else}
        {plan[field] ?? 'None'}
      {/if}
    {/snippet}
  </DraftNotices>
  <div class="stack">
    <TextField
      label="Title"
      autofocus
      bind:value={() => draft.values.title, (title) => draft.change({ title })}
    />
    <TextField
      label="Text"
      rows={6}
      bind:value={() => draft.values.text, (text) => draft.change({ text })}
    />
    <CommentWarning bind:text={() => draft.values.text, (text) => draft.change({ text })} />
    <PicturePicker {draft} {uploads} />
  </div>
  {#snippet preview(close)}<HandoutDialog handout={draft.values} onclose={close} />{/snippet}
</EditorDialog>
