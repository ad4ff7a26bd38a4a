<!-- What a board can lie on, each one press away: a blank sheet, a picture of the room, or a new one. -->
<script lang="ts" module>
  import type { Command } from '@open-stakes/rules';

  export interface Sheet {
    name: string;
    picture: string | null;
    note: string | null;
    command: Command;
  }
</script>

<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { RoomError } from '@open-stakes/client';
  import { getRoom } from '../../room/room.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import { takesFiles } from '../files/catch-files.ts';
  import FileButton from '../files/FileButton.svelte';
  import { listPictures } from '../pictures/listing.ts';
  import Thumbnail from '../pictures/Thumbnail.svelte';
  import { PICTURE_TYPES, PictureUploads } from '../pictures/uploads.svelte.ts';
  import UploadStatus from '../pictures/UploadStatus.svelte';
  import type { LiveLibrary } from '../prep/library/library.svelte.ts';
  import { nameOfPicture } from '../prep/picture-names.ts';
  import BoardButton from './BoardButton.svelte';

  interface Props {
    library: LiveLibrary;
    /** What choosing this picture does. Null is the blank sheet. */
    choiceOf: (picture: string | null) => Pick<Sheet, 'command' | 'note'>;
    /** Boards to offer before and after the blank sheet. */
    first?: Sheet[];
    others?: Sheet[];
    ondone: () => void;
  }

  const { library, choiceOf, first = [], others = [], ondone }: Props = $props();
  const room = getRoom();
  const uploads = new PictureUploads(room);
  const stored = listPictures(room, () => uploads.stored);

  const pictures = $derived(
    (stored.value?.images ?? []).map(({ id }, index): Sheet => {
      const name = nameOfPicture(room, library, id) ?? `Picture ${index + 1}`;
      return { name, picture: id, ...choiceOf(id) };
    }),
  );
  const blank = $derived({ name: 'Blank sheet', picture: null, ...choiceOf(null) });
  const sheets = $derived([...first, blank, ...others, ...pictures.toReversed()]);

  let isShown = true;
  $effect(() => () => (isShown = false));

  /** One picture is used at once, unless the GM has left meanwhile. Several only join the list. */
  async function take(files: File[]) {
    async function place(image: string) {
      if (!isShown || files.length > 1) return;
      const answer = await room.send(choiceOf(image).command, { quiet: true });
      if (answer.status !== 'done') throw new RoomError(answer);
      if (isShown) ondone();
    }
    await uploads.add(files, { use: 'scene', place });
  }
</script>

<div class="row" {@attach takesFiles(take)}>
  <FileButton small icon={ImageIcon} accept={PICTURE_TYPES} onfile={(file) => take([file])}>
    Use a new picture
  </FileButton>
  <span class="hint by-mouse">or drop or paste one</span>
  <UploadStatus {uploads} />
</div>
<ul class="bare-list">
  {#each sheets as { name, picture, note, command } (JSON.stringify(command))}
    <li class={{ blank: !picture }}>
      <BoardButton {command} {ondone}>
        <Thumbnail image={picture} alt="" icon={picture ? ImageIcon : PenLine} />
        <bdi>{name}</bdi>
        {#if note}<span class="hint note">{note}</span>{/if}
      </BoardButton>
    </li>
  {/each}
</ul>
<FetchStatus fetched={stored} />

<style>
  ul {
    --thumbnail-size: 100%;
    --picture-height: 100%;
    --picture-fit: contain;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }

  li :global(button) {
    flex-direction: column;
    justify-content: start;
    gap: var(--space-1);
    width: 100%;
    height: 100%;
    padding: var(--space-2);
  }

  li :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
    background: var(--sunken);
  }

  .blank :global(button > span:first-child) {
    background: var(--paper);
    color: var(--paper-ink);
  }

  .note {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  @media (pointer: coarse) {
    .by-mouse {
      display: none;
    }
  }
</style>
