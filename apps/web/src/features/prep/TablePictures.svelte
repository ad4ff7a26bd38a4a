<!-- Pictures that a GM drops or pastes on the table become handouts, ready to reveal. -->
<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { takesFiles } from '../files/catch-files.ts';
  import UploadStatus from '../pictures/UploadStatus.svelte';
  import { addPictures, prepUploads } from './add-pictures.ts';

  const room = getRoom();
</script>

<div {@attach takesFiles((files) => addPictures(room, files, 'handouts'))}>
  {#if room.pane !== 'prep'}<UploadStatus uploads={prepUploads(room)} />{/if}
</div>

<style>
  div {
    display: contents;
  }
</style>
