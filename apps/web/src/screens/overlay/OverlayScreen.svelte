<script lang="ts">
  import RoomProvider from '../../room/RoomProvider.svelte';
  import { overlayParts } from '../../features/audience/overlay-parts.ts';
  import OverlayParts from './OverlayParts.svelte';
  import { Watcher } from './watcher.svelte.ts';
  import { sealSpoilers } from '../../ui/text/spoilers.ts';

  const watcher = new Watcher(location.href);
  const sight = $derived(watcher.sight);

  document.documentElement.classList.add('overlaid');

  sealSpoilers();
</script>

<svelte:head><title>Overlay · Open Stakes</title></svelte:head>

<main class="overlay">
  {#if sight.name === 'watching'}
    <RoomProvider client={sight.client} seen={sight.seen}>
      <OverlayParts parts={overlayParts(location.search)} />
    </RoomProvider>
  {:else if sight.name === 'refused'}
    <p class="plate" role="status">{sight.reason}</p>
  {/if}
</main>

<style>
  /* Everything is in rem, so 720p is the same picture as 1080p. */
  :global(:root.overlaid) {
    font-size: max(16px, min(2.6vh, 1.46vw));
    color-scheme: dark;
  }

  :global(.overlaid body) {
    background: transparent;
  }

  .overlay {
    /* All but opaque: text must keep its contrast over white video as well as black. */
    --plate: color-mix(in srgb, var(--ground) 94%, transparent);

    position: fixed;
    inset: 0;
    padding: var(--space-5);
    overflow: hidden;
  }

  .overlay :global(.plate) {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background-color: var(--plate);
  }

  p {
    width: fit-content;
    max-width: 36rem;
  }
</style>
