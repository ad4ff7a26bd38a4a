<!-- Fills the width that it is given. Set `--picture-height` to cap it, or size its `img`. -->
<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { imageUrl } from './image-urls.ts';

  const { image, alt }: { image: string; alt: string } = $props();
  const room = getRoom();

  const status = $derived(room.connection.status);
  const wanted = $derived(image);
  // Reading the status makes a picture that failed try again when the connection returns.
  const url = $derived(status === 'closed' ? null : imageUrl(room.client, wanted));
</script>

{#await url then src}
  {#if src}<img {src} {alt} />{/if}
{:catch}
  {#if alt}<span class="hint">The picture is not available.</span>{/if}
{/await}

<style>
  img {
    display: block;
    width: 100%;
    max-height: var(--picture-height, 16rem);
    border-radius: var(--radius);
    object-fit: var(--picture-fit, cover);
  }
</style>
