<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { inTopic, UNTITLED_SCENE, type FeedEntry } from '@open-stakes/rules';
  import Feed from '../../features/feed/Feed.svelte';
  import StoryFilter from '../../features/feed/StoryFilter.svelte';
  import { Unread } from '../../features/feed/unread.svelte.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import { linkToReplay } from '../../features/audience/links.ts';
  import { isForTheAudience } from '../../features/audience/public-entries.ts';

  const room = getRoom();
  const unread = new Unread(room);

  /** A scene can be renamed as it goes, so its latest entry has the last word. */
  function titleOf(scene: string): string {
    if (room.game.scene?.id === scene) return room.game.scene.title;
    const body = room.feed.findLast(
      (entry) => entry.scene === scene && inTopic(entry.body, 'scene'),
    )?.body;
    return body && inTopic(body, 'scene') ? body.title : '';
  }

  /** A scene whose start was undone has lost its title, and is no part of the story. */
  function wasWithdrawn(scene: FeedEntry['scene']): boolean {
    return room.feed.some(
      ({ scene: own, body }) =>
        own === scene && body.kind === 'undo.withdrawn' && body.what === 'scene',
    );
  }

  function hasEnded(scene: string): boolean {
    return room.feed.some(
      (entry) => entry.scene === scene && entry.body.kind === 'scene.ended' && !entry.mark,
    );
  }
</script>

<div class="story">
  <Feed {unread} shows={(entry) => isForTheAudience(room.view, entry)}>
    {#snippet before({ scene }: FeedEntry, previous: FeedEntry | undefined)}
      {#if (!previous || previous.scene !== scene) && !wasWithdrawn(scene)}
        {const title = $derived(scene ? titleOf(scene) || UNTITLED_SCENE : 'Free play')}
        <header>
          <h2 class={scene ? 'display' : 'eyebrow'}><bdi>{title}</bdi></h2>
          {#if scene && hasEnded(scene)}
            <a href={linkToReplay(room, scene)} aria-label="Replay {title}">
              <Clapperboard size={14} aria-hidden="true" />Replay
            </a>
          {:else if scene && scene === room.game.scene?.id}
            <span class="now">Now playing</span>
          {/if}
        </header>
      {/if}
    {/snippet}
  </Feed>
  <div class="filter"><StoryFilter /></div>
</div>

<style>
  .story {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  /* The heading above a scene's opening has just said its title. */
  .story :global(.opening) {
    padding-top: 0;
    background: none;
  }

  .story :global(.opening .headline) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  /* They are all one height, so that each covers the one before as the story scrolls. */
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 2.25rem;
    margin-inline: calc(-1 * var(--gutter) - var(--space-4)) calc(-1 * var(--space-4));
    padding-inline: var(--space-4);
    background: var(--surface);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }

  header::before {
    flex: 1;
    order: 1;
    border-top: 1px solid var(--line);
    content: '';
  }

  .filter {
    padding: var(--space-1) var(--space-2);
    text-align: end;
  }

  /* A small phone has only a few lines for the story, so the filter stands beside it. */
  @media ((orientation: portrait) or (width < 34rem)) and (height < 44rem) {
    .story {
      flex-direction: row;
    }

    .filter {
      align-self: end;
      padding: 0;
    }

    .filter > :global(.button.small) {
      flex-direction: column;
      gap: 0;
      width: var(--target);
      padding: var(--space-1) 0;
      white-space: normal;
    }
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  h2.display {
    font-size: var(--text-md);
  }

  a,
  .now {
    display: flex;
    align-items: center;
    order: 2;
    gap: var(--space-1);
    height: 100%;
    color: var(--text-soft);
  }
</style>
