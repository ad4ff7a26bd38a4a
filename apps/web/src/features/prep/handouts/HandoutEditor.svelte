<script lang="ts">
  import type { Handout, Prepared } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import TextField from '../../../ui/TextField.svelte';
  import PicturePicker from '../../pictures/PicturePicker.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import EditorDialog from '../library/EditorDialog.svelte';
  import { HandoutDraft } from './handout-draft.svelte.ts';
  import HandoutDialog from './HandoutDialog.svelte';
  import CommentWarning from '../../../ui/text/CommentWarning.svelte';

  const { handout, onclose }: { handout: Prepared<Handout> | null; onclose: () => void } = $props();
  const room = getRoom();

  const BLANK: Handout = { title: '', text: '', picture: null };
  const draft = untrack(
    () => new HandoutDraft(room, `prep-${handout?.id ?? 'handout'}`, handout?.plan ?? BLANK),
  );
  const item = $derived(room.view.gm?.prep.handouts.find((id) => id === handout?.id));
</script>

<EditorDialog
  title={handout ? 'Edit a handout' : 'Prepare a handout'}
  save={{ type: 'prep.saveHandout', item, plan: draft.plan }}
  {draft}
  {onclose}
>
  <div class="stack">
    <TextField
      label="Title"
      autofocus
      bind:value={() => draft.plan.title, (title) => draft.change({ title })}
    />
    <TextField
      label="Text"
      rows={6}
      bind:value={() => draft.plan.text, (text) => draft.change({ text })}
    />
    <CommentWarning bind:text={() => draft.plan.text, (text) => draft.change({ text })} />
    <PicturePicker
      label="Picture"
      bind:image={() => draft.plan.picture, (picture) => draft.change({ picture })}
    />
  </div>
  {#snippet preview(close)}<HandoutDialog handout={draft.plan} onclose={close} />{/snippet}
</EditorDialog>
