<!-- Pictures that a GM drops or pastes on the table become handouts, ready to reveal. -->
<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { takesFiles } from '../files/catch-files.ts';
  import UploadStatus from '../pictures/UploadStatus.svelte';
  import { addPictures, prepUploads } from './add-pictures.ts';

  const room = getRoom();
  const uploads = prepUploads(room);

  const inPrep = $derived(room.pane === 'prep');
  const scene = $derived(room.game.scene?.id);

  // Word of a skipped file has been seen by the time that the GM leaves Prep or changes the scene.
  $effect(() => (inPrep ? uploads.dismiss : undefined));
  $effect(() => {
    void scene;
    return uploads.dismiss;
  });
</script>

<div {@attach takesFiles((files) => addPictures(room, files, 'handouts'))}>
  {#if !inPrep}<UploadStatus {uploads} />{/if}
</div>

<style>
  div {
    display: contents;
  }
</style>
