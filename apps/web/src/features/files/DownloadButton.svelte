<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Button, { type ButtonProps } from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { download } from './download.ts';
  import { Transfer } from './transfer.svelte.ts';
  import TransferStatus from './TransferStatus.svelte';

  interface Props extends Omit<ButtonProps, 'onclick'> {
    /** Below the room's address. */
    path: string;
    saveAs: string;
  }

  const { path, saveAs, ...button }: Props = $props();
  const room = getRoom();
  const transfer = new Transfer();
</script>

<Button
  icon={Download}
  {...button}
  onclick={() => transfer.run(() => download(room.client, path, saveAs))}
/>
<TransferStatus {transfer} label="Downloading" />
