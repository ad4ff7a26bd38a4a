<script lang="ts">
  import Announcer from '../../features/feed/Announcer.svelte';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import DiceWarning from '../../features/verification/DiceWarning.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { sealSpoilers } from '../../ui/text/spoilers.ts';
  import TopBar from '../shell/TopBar.svelte';
  import StoryFeed from './StoryFeed.svelte';
  import WatchedStage from './WatchedStage.svelte';

  const room = getRoom();

  sealSpoilers();
</script>

<svelte:head><title>{room.view.title} · Open Stakes</title></svelte:head>

<div class={['screen', { resting: room.moment.kind === 'free-play' }]}>
  <div class="top">
    <TopBar />
    <DiceWarning />
    <PauseBanner />
  </div>
  <main><WatchedStage /></main>
  <section aria-label="The story so far"><StoryFeed /></section>
</div>

<Announcer />

<style>
  .screen {
    --stage-share: 2fr;

    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'top' auto
      'stage' minmax(0, var(--stage-share))
      'story' minmax(0, 1fr)
      / minmax(0, 1fr);
  }

  /* Between scenes, the story is what there is to see. */
  .resting {
    --stage-share: 0.9fr;
  }

  .top {
    grid-area: top;
  }

  main,
  section {
    display: flex;
    flex-direction: column;
  }

  main {
    grid-area: stage;
  }

  section {
    grid-area: story;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  @media (orientation: landscape) and (width >= 34rem) {
    .screen {
      grid-template:
        'top top' auto
        'stage story' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(min(18rem, 40vw), 28vw, 28rem);
    }

    section {
      border-top: 0;
      border-inline-start: 1px solid var(--line);
    }
  }
</style>
