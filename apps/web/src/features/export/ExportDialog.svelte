<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import DeleteRoom from './DeleteRoom.svelte';
  import { fileName } from '../files/download.ts';
  import DownloadButton from '../files/DownloadButton.svelte';
  import Recap from './Recap.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
</script>

<Dialog title="Recap and export" {onclose}>
  <div class="stack parts">
    <Recap />
    {#if room.isGm}
      <section class="stack">
        <h3>Export</h3>
        <p class="hint">
          The whole room in one file, to keep or to import from the home page of any Open Stakes
          server. It holds your prep and secrets, but no keys and nobody else's whispers.
        </p>
        <div class="row">
          <DownloadButton path="export" saveAs={fileName([room.view.title, 'room'], 'json')}>
            Export this room
          </DownloadButton>
        </div>
      </section>
    {/if}
    {#if room.actor?.owner}<DeleteRoom />{/if}
  </div>
</Dialog>

<style>
  .parts {
    gap: var(--space-4);
  }

  .parts > :global(section) {
    gap: var(--space-2);
  }

  .parts > :global(section + section) {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
