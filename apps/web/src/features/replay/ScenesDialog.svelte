<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { linkToReplay } from '../audience/links.ts';
  import { finishedScenes } from './scenes.ts';
  import ShareScene from './ShareScene.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let loading = $state.raw(finishedScenes(room.client));
  let sharing = $state<string | null>(null);
</script>

<Dialog title="Replay a scene" {onclose}>
  {#await loading}
    <p class="hint" role="status">Looking through the scenes…</p>
  {:then scenes}
    {#if scenes.length === 0}
      <p class="hint">No scene has ended yet. Each one that does can be replayed from here.</p>
    {:else}
      <ul class="stack bare-list">
        {#each scenes as { id, title, session, ended } (id)}
          <li class="card stack">
            <div class="scene">
              <a href={linkToReplay(room, id)}>
                <Play size={20} aria-hidden="true" />
                <bdi class="display">{title}</bdi>
                <span class="hint">Ended in session {session} · {when.format(ended)}</span>
              </a>
              <Button
                variant="quiet"
                icon={Share2}
                aria-label="Share {title}"
                aria-expanded={sharing === id}
                onclick={() => (sharing = sharing === id ? null : id)}
              />
            </div>
            {#if sharing === id}<ShareScene scene={id} />{/if}
          </li>
        {/each}
      </ul>
    {/if}
  {:catch}
    <p role="alert">The scenes could not be fetched. Check your connection.</p>
    <div>
      <Button onclick={() => void (loading = finishedScenes(room.client))}>Try again</Button>
    </div>
  {/await}
</Dialog>

<style>
  ul {
    gap: var(--space-2);
  }

  .scene {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  a {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  a :global(svg) {
    grid-row: span 2;
  }

  bdi {
    justify-self: start;
    font-size: 1.125rem;
    font-weight: 600;
  }

  a:hover bdi {
    text-decoration: underline;
  }
</style>
