<!-- The ways to give something a picture. It also takes what is dropped or pasted in its dialog. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { takesFiles } from '../files/catch-files.ts';
  import FileButton from '../files/FileButton.svelte';
  import { PICTURE_TYPES, type PictureUploads } from './uploads.svelte.ts';
  import UploadStatus from './UploadStatus.svelte';

  interface Props {
    noun: 'picture' | 'portrait';
    image: string | null;
    uploads: PictureUploads;
    whyNot?: string | null;
    onfiles: (files: File[]) => unknown;
    onremove: () => unknown;
    children?: Snippet;
  }

  const { noun, image, uploads, whyNot = null, onfiles, onremove, children }: Props = $props();
</script>

<div class="row" {@attach takesFiles((files) => onfiles(files))}>
  <FileButton
    small
    icon={ImagePlus}
    accept={PICTURE_TYPES}
    multiple={noun === 'picture'}
    {whyNot}
    onfile={(...files) => onfiles(files)}
  >
    {image ? `Change ${noun}` : `Add a ${noun}`}
  </FileButton>
  {@render children?.()}
  {#if image}
    <Button small variant="quiet" {whyNot} onclick={onremove}>Remove {noun}</Button>
  {:else}
    <span class="hint">or drop or paste one</span>
  {/if}
  <UploadStatus {uploads} />
</div>

<style>
  @media (pointer: coarse) {
    span {
      display: none;
    }
  }
</style>
