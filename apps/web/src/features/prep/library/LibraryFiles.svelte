<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { countOf, listOf } from '@open-stakes/rules';
  import * as z from 'zod/mini';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import { fileName } from '../../files/download.ts';
  import DownloadButton from '../../files/DownloadButton.svelte';
  import FileButton from '../../files/FileButton.svelte';
  import { Transfer } from '../../files/transfer.svelte.ts';
  import TransferStatus from '../../files/TransferStatus.svelte';
  import { inRoom, upload } from '../../files/upload.ts';
  import { getRoom } from '../../../room/room.svelte.ts';

  const added = z.object({ scenes: z.int(), handouts: z.int() });
  const room = getRoom();
  const transfer = new Transfer();

  const prep = $derived(room.view.gm?.prep);
  const isEmpty = $derived(
    prep?.scenes.length === 0 && prep.npcs.length === 0 && prep.handouts.length === 0,
  );

  async function send(file: File) {
    const destination = inRoom(room.client.link, 'prep/import');
    const { scenes, handouts } = await upload(file, destination, added, transfer.report);
    const counts = [countOf(scenes, 'scene'), countOf(handouts, 'handout')];
    toasts.say(`Added ${listOf(counts)} to the library.`);
  }
</script>

<FileButton small variant="quiet" icon={Upload} onfile={(file) => transfer.run(() => send(file))}>
  Import a file
</FileButton>
<DownloadButton
  small
  variant="quiet"
  path="prep/export"
  saveAs={fileName([room.view.title, 'prep'], 'json')}
  whyNot={isEmpty ? 'The library is empty.' : null}
>
  Save all as a file
</DownloadButton>
<TransferStatus {transfer} label="Importing" />
