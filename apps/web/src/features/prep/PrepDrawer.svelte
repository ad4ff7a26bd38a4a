<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { takesFiles } from '../files/catch-files.ts';
  import UploadStatus from '../pictures/UploadStatus.svelte';
  import { addPictures, prepUploads } from './add-pictures.ts';
  import Gallery from './Gallery.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Clocks from './clocks/Clocks.svelte';
  import HandoutShelf from './handouts/HandoutShelf.svelte';
  import FetchStatus from '../files/FetchStatus.svelte';
  import { Importing } from './library/importing.svelte.ts';
  import { LiveLibrary } from './library/library.svelte.ts';
  import LibraryFiles from './library/LibraryFiles.svelte';
  import ImportDialogs from './notes/ImportDialogs.svelte';
  import { isNamedAsNotes } from './notes/notes-file.ts';
  import RosterShelf from './roster/RosterShelf.svelte';
  import SceneShelf from './scenes/SceneShelf.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const PARTS = ['Scenes', 'NPCs', 'Handouts', 'Clocks', 'Pictures'] as const;
  const room = getRoom();
  const library = new LiveLibrary(room);
  const importing = new Importing(room);
  let part = $state<(typeof PARTS)[number]>('Scenes');

  function take(files: File[]) {
    if (files.some(isNamedAsNotes)) {
      part = 'Scenes';
      return importing.bring(files);
    }
    if (part === 'Clocks') part = 'Handouts';
    const to = (
      { Scenes: 'scenes', NPCs: 'npcs', Handouts: 'handouts', Pictures: 'pictures' } as const
    )[part];
    return addPictures(room, files, to);
  }
</script>

{#snippet files()}<LibraryFiles {library} {importing} />{/snippet}

<Dialog
  title="Prep"
  shape="drawer"
  actions={part === 'Clocks' || part === 'Pictures' ? undefined : files}
  {onclose}
>
  <div class="stack" {@attach takesFiles(take)}>
    <Segmented
      label="Show"
      hideLabel
      options={PARTS.map((value) => ({ value, label: value }))}
      bind:value={part}
    />
    <UploadStatus uploads={prepUploads(room)} />
  </div>
  {#if part === 'Clocks'}
    <Clocks />
  {:else if part === 'Pictures'}
    <Gallery />
  {:else if part === 'NPCs'}
    <RosterShelf onentered={onclose} />
  {:else}
    <FetchStatus fetched={library.fetched} />
    {#if library.fetched.value && part === 'Scenes'}
      <SceneShelf {library} onstarted={onclose} />
    {:else if library.fetched.value}
      <HandoutShelf {library} />
    {/if}
  {/if}
  <ImportDialogs {library} {importing} onadded={() => (part = 'Scenes')} />
</Dialog>
