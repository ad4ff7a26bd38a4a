<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Share2 from '@lucide/svelte/icons/share-2';
  import { id, traitsOf } from '@open-stakes/rules';
  import Replay from '../../features/replay/Replay.svelte';
  import { recordOfScene } from '../../features/replay/scenes.ts';
  import ShareScene from '../../features/replay/ShareScene.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import TopBar from '../shell/TopBar.svelte';
  import { linkToRoom } from '../../features/audience/links.ts';
  import { isForTheAudience } from '../../features/audience/public-entries.ts';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import DiceWarning from '../../features/verification/DiceWarning.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { scene }: { scene: string } = $props();
  const room = getRoom();

  let sharing = $state(false);
  const running = $derived(room.game.scene?.id === scene);

  async function load() {
    const record = id.safeParse(scene).success ? await recordOfScene(room.client, scene) : null;
    if (!record) return null;
    // A replay can be shared, and a pause is no part of the story.
    const entries = record.entries.filter(
      (entry) => isForTheAudience(room.view, entry) && !traitsOf(entry.body).safety,
    );
    return { ...record.scene, entries };
  }

  // A link opened too early starts to work when its scene ends.
  const loading = $derived(running ? null : load());
  const backToRoom = () => location.assign(linkToRoom(room));
</script>

{#snippet nothingToPlay(title: string, advice: string)}
  <div class="stack nothing">
    <h2>{title}</h2>
    <p class="hint">{advice}</p>
    <div class="row">
      <Button onclick={() => (room.panel = 'replays')}>Other scenes</Button>
      <Button onclick={backToRoom}>Go to the room</Button>
    </div>
  </div>
{/snippet}

<div class="screen">
  <TopBar />
  <DiceWarning />
  <PauseBanner />
  {#if room.myMove}
    <div class="row move" role="status">
      <p>The table is waiting on you {room.myMove.toDo}.</p>
      <Button small variant="primary" onclick={backToRoom}>Back to the table</Button>
    </div>
  {/if}
  <main>
    {#await loading}
      <p class="hint nothing" role="status">Setting the stage…</p>
    {:then record}
      {#if record}
        <div class="heading">
          <Button
            variant="quiet"
            icon={ArrowLeft}
            aria-label="Go to the room"
            onclick={backToRoom}
          />
          <p class="eyebrow">Replay · Session {record.session} · <bdi>{record.title}</bdi></p>
          <Button
            variant="quiet"
            icon={Share2}
            aria-label="Share"
            onclick={() => (sharing = true)}
          />
        </div>
        <Replay entries={record.entries} />
      {:else if running}
        {@render nothingToPlay(
          'This scene is still being played',
          'Its replay starts when it ends.',
        )}
      {:else}
        {@render nothingToPlay(
          'There is no such scene',
          'The link may have a mistake in it, or the GM took the scene back.',
        )}
      {/if}
    {:catch}
      {@render nothingToPlay(
        'The scene could not be fetched',
        'Check your connection, and reload.',
      )}
    {/await}
  </main>
</div>

{#if sharing}
  <Dialog title="Share this scene" onclose={() => (sharing = false)}><ShareScene {scene} /></Dialog>
{/if}

<svelte:head><title>{room.myMove ? 'Your move' : 'Replay'} · {room.view.title}</title></svelte:head>

<style>
  .screen,
  main {
    display: flex;
    flex-direction: column;
  }

  .screen {
    position: fixed;
    inset: 0;
  }

  main {
    flex: 1;
    min-height: 0;
  }

  .move {
    justify-content: center;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--gold);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  .heading {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding-inline: var(--space-1);
    text-align: center;
  }

  .heading p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .nothing {
    align-items: center;
    margin: auto;
    padding: var(--space-4);
    text-align: center;
  }

  /* A phone on its side has no height to share, so the heading and the controls stand beside the stage. */
  @media (height < 30rem) and (width >= 34rem) {
    main {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 13.5rem;
    }

    main > :global(.stage) {
      grid-area: 1 / 1 / 3;
    }

    .nothing {
      grid-area: 1 / 1 / 3 / 3;
    }

    .heading {
      grid-column: 2;
      background: var(--surface);
    }
  }
</style>
