<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Cast from '../../features/cast/Cast.svelte';
  import Announcer from '../../features/feed/Announcer.svelte';
  import Feed from '../../features/feed/Feed.svelte';
  import StoryFilter from '../../features/feed/StoryFilter.svelte';
  import { Unread } from '../../features/feed/unread.svelte.ts';
  import Shortcuts from '../../features/keyboard/Shortcuts.svelte';
  import Attention from '../../features/people/Attention.svelte';
  import WaitingOn from '../../features/people/WaitingOn.svelte';
  import { practiceSeatsOf } from '../../features/practice/seats.ts';
  import { getRoom, type Pane } from '../../room/room.svelte.ts';
  import TopBar from '../shell/TopBar.svelte';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import { playRolls } from '../../features/sound/play-rolls.ts';
  import Composer from '../../features/talk/Composer.svelte';
  import DiceWarning from '../../features/verification/DiceWarning.svelte';
  import DeclaredCue from '../../games/tic/DeclaredCue.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Toasts from '../../ui/Toasts.svelte';
  import Cues from './Cues.svelte';
  import PaneTabs from './PaneTabs.svelte';
  import { loadSeatCode } from './seat-code.ts';
  import TablePane from './TablePane.svelte';

  const room = getRoom();
  const unread = new Unread(room);
  const practiceSeats = practiceSeatsOf(room.client.link.room);
  $effect(() => playRolls(room.client));
  $effect(() => loadSeatCode(room.game));

  const twoColumns = new MediaQuery('(min-width: 48rem) and (min-height: 30rem)');
  /** A phone on its side has more room in its top bar than on its stage. */
  const wideBar = new MediaQuery('(width >= 48rem), (width >= 34rem) and (height < 30rem)');
  const threeColumns = new MediaQuery('(min-width: 70rem) and (min-height: 30rem)');

  /** What has a column of its own is always in view. The tabs choose among the rest. */
  const tabs = $derived.by(() => {
    const panes: Pane[] = ['feed'];
    if (!threeColumns.current) panes.unshift('cast');
    if (!twoColumns.current) panes.unshift('table');
    if (room.isGm) panes.push('notes', 'prep');
    return panes;
  });
  const pane = $derived(tabs.includes(room.pane) ? room.pane : 'feed');

  const shown = $derived(room.moment.kind === 'spotlight' ? room.moment.shown : null);
  /** What is shown is pointed out on the other tabs, until this person has been to look. */
  let lookedAt = $state<string>();
  const unseen = $derived(shows('table') || shown?.id === lookedAt ? null : shown);
  $effect(() => {
    if (shown && shows('table')) lookedAt = shown.id;
  });

  /** Prep fetches the library, so it waits until it is asked for. It then keeps its place. */
  let hasOpenedPrep = $state(false);
  $effect(() => {
    if (pane === 'prep') hasOpenedPrep = true;
  });

  /** The prepared scene whose board is being laid out. */
  let boardFor = $state<string | null>(null);

  /** The answer to a start may come after the GM has gone on to another tab. */
  function leavePrep() {
    if (room.pane === 'prep') room.pane = 'table';
  }

  function shows(candidate: Pane): boolean {
    return candidate === pane || !tabs.includes(candidate);
  }
</script>

<div class="screen">
  <div class="top">
    <TopBar>
      {#if wideBar.current}<WaitingOn />{/if}
    </TopBar>
    <DiceWarning />
    <PauseBanner />
    {#if room.isGm}
      <Lazy load={() => import('../../features/people/GmNotices.svelte')} props={{}} />
    {/if}
    {#if practiceSeats}
      <Lazy
        load={() => import('../../features/practice/Coach.svelte')}
        props={{ seats: practiceSeats }}
      />
    {/if}
    <Cues shown={unseen} unread={shows('feed') ? null : unread} overStage={shows('table')} />
    <Toasts inPlace />
  </div>

  <TablePane hidden={!shows('table')}>
    {#if !wideBar.current}<WaitingOn onStage />{/if}
  </TablePane>

  <aside class="cast" aria-label="Cast" hidden={!shows('cast')}><Cast /></aside>

  <aside class="talk" aria-label="Feed and chat" hidden={!shows('feed')}>
    <Feed inView={shows('feed')} {unread} />
    {#if !shows('table')}<DeclaredCue />{/if}
    <Composer><StoryFilter /></Composer>
  </aside>

  {#if room.isGm}
    <aside aria-label="Notebook" hidden={!shows('notes')}>
      <Lazy load={() => import('../../features/notebook/NotesPane.svelte')} props={{}} />
    </aside>
    <aside aria-label="Prep" hidden={!shows('prep')}>
      {#if hasOpenedPrep}
        <Lazy
          load={() => import('../../features/prep/PrepPane.svelte')}
          props={{
            inView: shows('prep'),
            onstaged: leavePrep,
            onboard: (scene: string) => (boardFor = scene),
          }}
        />
      {/if}
    </aside>
    {#if boardFor}
      <Lazy
        load={() => import('../../features/board/PrepareDialog.svelte')}
        props={{ scene: boardFor, onclose: () => (boardFor = null) }}
      />
    {/if}
  {/if}

  {#if tabs.length > 1}
    <PaneTabs
      panes={tabs}
      current={pane}
      {unread}
      hasUnseen={unseen !== null}
      onchoose={(next) => (room.pane = next)}
    />
  {/if}
</div>

<Announcer />
<Shortcuts />
<Attention {unread} />

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'top' auto 'main' minmax(0, 1fr) 'tabs' auto / minmax(0, 1fr);
  }

  .top {
    grid-area: top;
  }

  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: main;
    min-height: 0;
    background: var(--surface);
  }

  .cast {
    overflow-y: auto;
  }

  /* With a phone's keyboard up, the tabs take the place of the room's title. */
  @media (height < 26rem) and (width < 34rem) {
    .screen > :global(nav) {
      z-index: 1;
      grid-area: top;
      place-self: start;
      padding: 0;
      border: 0;
      background: none;
    }

    .screen > :global(nav button) {
      min-width: var(--target);
      font-size: 0;
    }

    .top :global(header > span > .button) {
      gap: 0;
      font-size: 0;
    }

    .top :global(h1),
    .top :global(.watching) {
      opacity: 0;
    }
  }

  /* A phone on its side has no height to share, so the tabs stand beside the pane. */
  @media (height < 30rem) and (width >= 34rem) {
    .screen {
      grid-template: 'top top' auto 'tabs main' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
  }

  @media (min-width: 48rem) and (min-height: 30rem) {
    .screen {
      grid-template:
        'top top' auto 'main tabs' auto 'main side' minmax(0, 1fr) / minmax(0, 1fr)
        19rem;
    }

    aside {
      grid-area: side;
      border-inline-start: 1px solid var(--line);
    }
  }

  @media (min-width: 70rem) and (min-height: 30rem) {
    .screen {
      grid-template:
        'top top top' auto
        'cast main tabs' auto
        'cast main side' minmax(0, 1fr)
        / clamp(14.5rem, 16vw, 19rem) minmax(0, 1fr) clamp(20rem, 25vw, 28rem);
    }

    .cast {
      grid-area: cast;
      border-inline-start: 0;
      border-inline-end: 1px solid var(--line);
    }
  }
</style>
