<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { countOf, SHELVES, type NotesPreview, type Updating } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Select from '../../../ui/Select.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import { takesFiles } from '../../files/catch-files.ts';
  import FetchStatus from '../../files/FetchStatus.svelte';
  import FileButton from '../../files/FileButton.svelte';
  import TransferStatus from '../../files/TransferStatus.svelte';
  import { PICTURE_TYPES } from '../../pictures/uploads.svelte.ts';
  import { tellCounts } from '../library/importing.svelte.ts';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import type { Notes } from './notes-file.ts';
  import { NotesImport } from './notes-import.svelte.ts';
  import PreviewItems from './PreviewItems.svelte';
  import { warningsOf } from './warnings.ts';
  import WarningList from './WarningList.svelte';

  interface Props {
    file: Notes;
    pictures: File[];
    library: LiveLibrary;
    onclose: () => void;
    onadded: () => void;
  }

  const { file, pictures, library, onclose, onadded }: Props = $props();
  const room = getRoom();
  const notes = untrack(() => new NotesImport(file, room, library));
  untrack(() => notes.addPictures(pictures));

  const preview = $derived(notes.preview);
  const items = $derived(SHELVES.flatMap((shelf) => [...(preview?.prep[shelf] ?? [])]));
  const warnings = $derived(preview ? warningsOf(preview, notes) : []);

  function levelOptions({ levels, level: chosen }: NotesPreview) {
    const options = levels.map(({ level, count, example }) => ({
      value: level,
      label: `Level ${level}: ${countOf(count, 'heading')}, such as “${example}”`,
    }));
    const isUnlisted = chosen > 0 && !levels.some(({ level }) => level === chosen);
    if (isUnlisted) options.push({ value: chosen, label: `Level ${chosen}: no headings` });
    return [...options, { value: 0, label: 'None: it is all one scene' }];
  }

  function summaryOf({ prep }: NotesPreview): string {
    const counts = (isCounted: (item: Updating) => unknown) =>
      tellCounts((shelf) => prep[shelf].filter(isCounted).length);
    const added = counts(({ updates }) => !updates);
    const updated = counts(({ updates, isUnchanged }) => updates && !isUnchanged);
    const changes = [added && `adds ${added}`, updated && `updates ${updated}`];
    return changes.filter(Boolean).join(', and ') || 'changes nothing in the library';
  }

  $effect(() => {
    if (!notes.hasArrived) return;
    untrack(() => {
      toasts.say('The notes are in the library. Players see nothing yet.');
      onadded();
    });
  });
</script>

<Dialog title="Import “{file.name}”" shape="wide" {onclose}>
  <div class="stack" {@attach takesFiles((files) => notes.addPictures(files))}>
    <FetchStatus fetched={library.fetched} />
    {#if notes.failure ?? preview?.problem}
      <p role="alert" class="problem">{notes.failure ?? preview?.problem}</p>
    {:else}
      <p role="status">
        {#if preview}
          This {summaryOf(preview)}. Players see nothing until you bring it to the table.
        {:else}
          Reading the notes…
        {/if}
      </p>
    {/if}
    {#if preview && preview.levels.length > 0}
      <Select
        label="Headings that are scenes"
        options={levelOptions(preview)}
        bind:value={() => notes.level ?? preview.level, (level) => (notes.level = level)}
      />
    {/if}
    {#if preview && preview.matches > 0}
      <Checkbox
        label="Update what has the same title"
        hint="The library already has {preview.matches} of these. Without this, they are added again."
        bind:checked={() => notes.update ?? preview.update, (update) => (notes.update = update)}
      />
    {/if}
    {#if items.some((item) => item.updates)}
      <Checkbox
        label="Keep what was written here"
        hint="Such as notes made in play, and edits to what the file has not changed."
        checked={notes.keepNotes}
        onchange={(keep) => notes.keepAll(keep)}
      />
    {/if}
    {#if warnings.length > 0}<WarningList {warnings} />{/if}
  </div>
  {#if preview && !preview.problem}<PreviewItems prep={preview.prep} {notes} />{/if}

  {#snippet actions()}
    <TransferStatus transfer={notes.transfer} label="Importing" />
    <FileButton
      variant="quiet"
      icon={ImagePlus}
      accept={PICTURE_TYPES}
      multiple
      onfile={(...files) => notes.addPictures(files)}
    >
      Add pictures
    </FileButton>
    <Button variant="primary" whyNot={notes.whyNotAdd} onclick={() => notes.add()}>
      Add to the library
    </Button>
  {/snippet}
</Dialog>

<style>
  .problem {
    color: var(--bad);
  }
</style>
