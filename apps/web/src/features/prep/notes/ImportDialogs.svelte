<script lang="ts">
  import Lazy from '../../../ui/Lazy.svelte';
  import type { Importing } from '../library/importing.svelte.ts';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import PasteDialog from './PasteDialog.svelte';

  interface Props {
    library: LiveLibrary;
    importing: Importing;
    onadded: () => void;
  }

  const { library, importing, onadded }: Props = $props();

  function finish() {
    importing.finish();
    onadded();
  }
</script>

{#if importing.isPasting}
  <PasteDialog
    bind:text={importing.pasted}
    onpreview={() => importing.previewPasted()}
    onclose={() => (importing.isPasting = false)}
  />
{/if}
{#if importing.previewed}
  <Lazy
    load={() => import('./NotesDialog.svelte')}
    props={{
      ...importing.previewed,
      library,
      onadded: finish,
      onclose: () => (importing.previewed = null),
    }}
  />
{/if}
