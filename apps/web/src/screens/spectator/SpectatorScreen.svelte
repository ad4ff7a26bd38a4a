<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Cast from '../../features/cast/Cast.svelte';
  import Announcer from '../../features/feed/Announcer.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import TopBar from '../shell/TopBar.svelte';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import CharacterSummary from '../../features/audience/CharacterSummary.svelte';
  import { playedCharacters } from '../../features/audience/players.ts';
  import StoryFeed from './StoryFeed.svelte';
  import DiceWarning from '../../features/verification/DiceWarning.svelte';
  import Stage from '../table/Stage.svelte';
  import { sealSpoilers } from '../../ui/text/spoilers.ts';

  const room = getRoom();
  const wide = new MediaQuery('min-width: 60rem');
  const roomy = new MediaQuery('(min-width: 40rem) and (min-height: 40rem)');
  const characters = $derived(playedCharacters(room.view));

  sealSpoilers();
</script>

<svelte:head><title>{room.view.title} · Open Stakes</title></svelte:head>

<div class={['screen', { resting: !room.moment.scene && room.moment.kind !== 'previously' }]}>
  <div class="top">
    <TopBar />
    <DiceWarning />
    <PauseBanner />
  </div>

  <main><Stage /></main>

  {#if wide.current}
    <aside class="cast" aria-label="Cast"><Cast /></aside>
  {:else if characters.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <aside class="strip" aria-label="Cast" tabindex="0">
      <ul class="bare-list">
        {#each characters as character (character.id)}<CharacterSummary
            {character}
            brief={!roomy.current}
          />{/each}
      </ul>
    </aside>
  {/if}

  <section class="story" aria-label="The story so far"><StoryFeed /></section>
</div>

<Announcer />

<style>
  .screen {
    --stage-share: 3fr;

    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'top' auto
      'stage' minmax(0, var(--stage-share))
      'cast' auto
      'story' minmax(0, 2fr)
      / minmax(0, 1fr);
  }

  /* Between scenes, the story is what there is to see. */
  .resting {
    --stage-share: 1.2fr;
  }

  .top {
    grid-area: top;
  }

  main,
  .story {
    display: flex;
    flex-direction: column;
  }

  main {
    grid-area: stage;
  }

  aside {
    position: relative;
    grid-area: cast;
    overflow: auto;
    outline-offset: -2px;
  }

  .cast {
    border-inline-end: 1px solid var(--line);
    background: var(--surface);
  }

  .strip {
    max-height: 16dvh;
  }

  .strip ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  .story {
    grid-area: story;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  /* A line that is easy to read, with the scroll bar still at the edge. */
  .story :global([role='log']) {
    padding-inline: max(0px, 50% - 22rem);
  }

  /* A phone on its side. */
  @media (height < 30rem) and (width >= 34rem) {
    .screen {
      grid-template:
        'top top' auto
        'stage story' minmax(0, 1fr)
        'cast story' auto
        / minmax(0, 5fr) minmax(0, 4fr);
    }

    .story {
      border-top: 0;
      border-inline-start: 1px solid var(--line);
    }
  }

  @media (min-width: 60rem) {
    .screen {
      grid-template:
        'top top' auto
        'cast stage' minmax(0, var(--stage-share))
        'cast story' minmax(0, 2fr)
        / clamp(16rem, 20vw, 21rem) minmax(0, 1fr);
    }
  }
</style>
