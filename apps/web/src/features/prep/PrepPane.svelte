<script lang="ts">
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

  interface Props {
    inView: boolean;
    /** Called once something from here is on the stage, which is then the thing to look at. */
    onstaged: () => void;
    /** Asks for the board of a prepared scene. */
    onboard: (scene: string) => void;
  }

  const { inView, onstaged, onboard }: Props = $props();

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

<div class="pane" {@attach inView && takesFiles(take)}>
  <div class="parts">
    <Segmented
      label="Show"
      hideLabel
      options={PARTS.map((value) => ({ value, label: value }))}
      bind:value={part}
    />
  </div>
  <div class="shelf">
    <div class="stack">
      <UploadStatus uploads={prepUploads(room)} />
      {#if part === 'Clocks'}
        <Clocks />
      {:else if part === 'Pictures'}
        <Gallery />
      {:else if part === 'NPCs'}
        <RosterShelf onentered={onstaged} />
      {:else}
        <FetchStatus fetched={library.fetched} />
        {#if library.fetched.value && part === 'Scenes'}
          <SceneShelf {library} onstarted={onstaged} {onboard} />
        {:else if library.fetched.value}
          <HandoutShelf {library} />
        {/if}
      {/if}
    </div>
  </div>
  {#if part !== 'Clocks' && part !== 'Pictures'}
    <div class="files"><LibraryFiles {library} {importing} /></div>
  {/if}
</div>
<ImportDialogs {library} {importing} onadded={() => (part = 'Scenes')} />

<style>
  .pane {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }

  .parts {
    padding: var(--space-2);
  }

  .parts :global(label) {
    padding-inline: var(--space-1);
    border-color: transparent;
    box-shadow: none;
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .parts :global(label:not(.checked)) {
    background: none;
  }

  .parts :global(label.checked) {
    border-color: var(--line-strong);
  }

  .shelf {
    flex: 1 0 auto;
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  .files {
    display: flex;
    flex-wrap: wrap;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
  }

  .files > :global(.button) {
    flex: 1 0 50%;
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
  }

  /* With height to spare, only the shelf scrolls. */
  @media (min-height: 40rem) {
    .shelf {
      position: relative;
      flex: 1 1 0;
      overflow-y: auto;
    }
  }
</style>
