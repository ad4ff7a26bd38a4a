<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { prepOf, writeNotes, type Library } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import { fileName, saveBlob } from '../../files/download.ts';
  import type { LiveLibrary } from '../library/library.svelte.ts';

  const { library, whyNot }: { library: LiveLibrary; whyNot: string | null } = $props();
  const room = getRoom();

  function save(held: Library) {
    const file = new Blob([writeNotes(prepOf(held))], { type: 'text/markdown' });
    saveBlob(file, fileName([room.view.title, 'prep'], 'md'));
    const hasPictures =
      [...held.scenes, ...held.handouts].some(({ plan }) => plan.picture) ||
      held.npcs.some(({ plan }) => plan.portrait);
    if (hasPictures) {
      toasts.say('Markdown holds only the text. “Save all as a file” has pictures too.');
    }
  }
</script>

<Button
  small
  variant="quiet"
  icon={FileText}
  whyNot={whyNot ?? library.whyNotUse}
  onclick={() => library.whole && save(library.whole)}
>
  Save as Markdown
</Button>
