<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { getRoom } from '../../room/room.svelte.ts';
  import FileButton from '../files/FileButton.svelte';
  import { PICTURE_TYPES } from '../pictures/uploads.svelte.ts';
  import { addPictures, type PictureDestination } from './add-pictures.ts';

  const { to }: { to: PictureDestination } = $props();
  const room = getRoom();
</script>

<FileButton
  small
  icon={ImagePlus}
  accept={PICTURE_TYPES}
  multiple
  onfile={(...files) => addPictures(room, files, to)}
>
  {to === 'pictures' ? 'Add pictures' : 'From pictures'}
</FileButton>
