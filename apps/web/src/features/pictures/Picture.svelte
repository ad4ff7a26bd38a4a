<!--
  Fills the width that it is given. Set `--picture-height` to cap it, or size its `img`. With an
  `alt`, pressing it opens it full screen. A deleted picture draws nothing.
-->
<script lang="ts" module>
  let hasViewer = false;

  async function loadViewer() {
    const viewer = await import('./Viewer.svelte');
    hasViewer = true;
    return viewer;
  }
</script>

<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { HeldPicture } from './held-picture.svelte.ts';
  import { backingFor } from './pixels.ts';

  const { image, alt }: { image: string; alt: string } = $props();
  const room = getRoom();

  const picture = new HeldPicture(room, () => image);
  let shown = $state.raw<{ width: number; height: number; backing?: string | undefined }>();
  /** The viewer closes when its picture is deleted or replaced. */
  let enlarged = $state<string | null>(null);

  function measure({ currentTarget: loaded }: Event) {
    if (!(loaded instanceof HTMLImageElement)) return;
    const { naturalWidth: width, naturalHeight: height } = loaded;
    shown = { width, height, backing: backingFor(loaded) };
  }

  function enlarge() {
    if (hasViewer || room.connection.status === 'online') enlarged = picture.url;
    else toasts.say('Pictures can be enlarged when the connection is back.');
  }
</script>

{#snippet img(src: string)}
  <img {src} {alt} draggable="false" style:background={shown?.backing} onload={measure} />
{/snippet}

{#if picture.url && alt}
  <button type="button" aria-label="Enlarge: {alt}" aria-haspopup="dialog" onclick={enlarge}>
    {@render img(picture.url)}
  </button>
{:else if picture.url}
  {@render img(picture.url)}
{:else if picture.isUnavailable && alt}
  <span class="hint unavailable">The picture is not available.</span>
{/if}

{#if shown && enlarged && enlarged === picture.url}
  <Lazy
    load={loadViewer}
    props={{ ...shown, src: enlarged, title: alt, onclose: () => (enlarged = null) }}
  />
{/if}

<style>
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    cursor: zoom-in;
  }

  img {
    display: block;
    width: 100%;
    max-height: var(--picture-height, 16rem);
    border-radius: var(--radius);
    object-fit: var(--picture-fit, cover);
  }
</style>
