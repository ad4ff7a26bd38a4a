<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Upload from '@lucide/svelte/icons/upload';
  import { SHELVES } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { fileName } from '../../files/download.ts';
  import DownloadButton from '../../files/DownloadButton.svelte';
  import FileButton from '../../files/FileButton.svelte';
  import TransferStatus from '../../files/TransferStatus.svelte';
  import SaveAsMarkdown from '../notes/SaveAsMarkdown.svelte';
  import type { Importing } from './importing.svelte.ts';
  import type { LiveLibrary } from './library.svelte.ts';

  const { library, importing }: { library: LiveLibrary; importing: Importing } = $props();
  const room = getRoom();

  const isEmpty = $derived(SHELVES.every((shelf) => room.view.gm?.prep[shelf].length === 0));
  const whyNotSave = $derived(isEmpty ? 'The library is empty.' : null);
</script>

<FileButton
  small
  variant="quiet"
  icon={Upload}
  multiple
  onfile={(...files) => importing.bring(files)}
>
  Import a file
</FileButton>
<Button small variant="quiet" icon={ClipboardPaste} onclick={() => (importing.isPasting = true)}>
  Paste notes
</Button>
<DownloadButton
  small
  variant="quiet"
  path="prep/export"
  saveAs={fileName([room.view.title, 'prep'], 'json')}
  whyNot={whyNotSave}
>
  Save all as a file
</DownloadButton>
<SaveAsMarkdown {library} whyNot={whyNotSave} />
<TransferStatus transfer={importing.transfer} label="Importing" />
