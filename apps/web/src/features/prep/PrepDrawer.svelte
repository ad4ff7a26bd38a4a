<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Gallery from './Gallery.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Clocks from './clocks/Clocks.svelte';
  import HandoutShelf from './handouts/HandoutShelf.svelte';
  import FetchStatus from './library/FetchStatus.svelte';
  import { LiveLibrary } from './library/library.svelte.ts';
  import LibraryFiles from './library/LibraryFiles.svelte';
  import SceneShelf from './scenes/SceneShelf.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const PARTS = ['Scenes', 'Handouts', 'Clocks', 'Pictures'] as const;
  const library = new LiveLibrary(getRoom());
  let part = $state<(typeof PARTS)[number]>('Scenes');
</script>

{#snippet files()}<LibraryFiles />{/snippet}

<Dialog
  title="Prep"
  shape="drawer"
  actions={part === 'Scenes' || part === 'Handouts' ? files : undefined}
  {onclose}
>
  <Segmented
    label="Show"
    hideLabel
    options={PARTS.map((value) => ({ value, label: value }))}
    bind:value={part}
  />
  {#if part === 'Clocks'}
    <Clocks />
  {:else if part === 'Pictures'}
    <Gallery />
  {:else}
    <FetchStatus fetched={library.fetched} />
    {#if library.fetched.value && part === 'Scenes'}
      <SceneShelf {library} onstarted={onclose} />
    {:else if library.fetched.value}
      <HandoutShelf {library} />
    {/if}
  {/if}
</Dialog>
