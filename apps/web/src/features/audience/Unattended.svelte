<!-- The frame of a page that nobody clicks on: the TV and the overlay. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import RoomProvider from '../../room/RoomProvider.svelte';
  import { sealSpoilers } from '../../ui/text/spoilers.ts';
  import DiceWarning from '../verification/DiceWarning.svelte';
  import { Watcher, type WatchingPage } from './watcher.svelte.ts';

  const { page, children }: { page: WatchingPage; children: Snippet } = $props();

  const watcher = untrack(() => new Watcher(location.href, page));
  const sight = $derived(watcher.sight);

  document.documentElement.classList.add('unattended');
  sealSpoilers();
</script>

<main>
  {#if sight.name === 'watching'}
    <RoomProvider client={sight.client} seen={sight.seen}>
      <div>
        <DiceWarning unattended />
        {#if !watcher.isOnline}<p class="plate notice" role="status">Reconnecting…</p>{/if}
      </div>
      <div>{@render children()}</div>
    </RoomProvider>
  {:else if sight.name === 'refused'}
    <p class="plate notice" role="status">{sight.reason}</p>
  {/if}
</main>

<style>
  /* Everything is measured from this, so 720p is the same picture as 1080p. */
  :global(:root.unattended) {
    font-size: max(16px, min(2.6vh, 1.46vw));
    color-scheme: dark;
  }

  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }

  .notice {
    width: fit-content;
    max-width: min(36rem, 80%);
    margin: var(--space-2) auto;
  }
</style>
