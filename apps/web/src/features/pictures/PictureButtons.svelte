<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../files/FileButton.svelte';
  import { Transfer } from '../files/transfer.svelte.ts';
  import TransferStatus from '../files/TransferStatus.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  interface Props {
    use: 'scene' | 'portrait';
    image: string | null;
    whyNot?: string | null;
    onchange: (image: string | null) => unknown;
  }

  const { use, image, whyNot = null, onchange }: Props = $props();
  const room = getRoom();
  const transfer = new Transfer();
  const noun = $derived(use === 'scene' ? 'picture' : 'portrait');

  function send(file: File) {
    // These buttons may be gone by the time that the upload ends, and their props with them.
    const [sentFor, changed] = [use, onchange];
    return transfer.run(async () => {
      const { sendPicture } = await import('./send-picture.ts');
      await changed(await sendPicture(room.client.link, file, sentFor, transfer.report));
    });
  }
</script>

<div class="row">
  <FileButton
    small
    icon={ImagePlus}
    accept="image/png,image/jpeg,image/webp,image/gif"
    whyNot={transfer.busy ? 'A picture is still uploading.' : whyNot}
    onfile={send}
  >
    {image ? `Change ${noun}` : `Add a ${noun}`}
  </FileButton>
  {#if image}
    <Button small variant="quiet" {whyNot} onclick={() => onchange(null)}>Remove {noun}</Button>
  {/if}
  <TransferStatus {transfer} label="Uploading" />
</div>
