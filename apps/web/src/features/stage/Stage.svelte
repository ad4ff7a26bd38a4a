<!--
  Draws any moment, for the table, spectators, the TV, the overlay and replays. It fills its box,
  which sets the one font size that everything in it is measured by.
-->
<script lang="ts">
  import type { Mention, Moment } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { PIPS, TIC } from '../../games/index.ts';
  import { colorOf } from '../../games/tic/look.ts';
  import { keepFocus } from '../../ui/keep-focus.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { squeezeStage } from '../../ui/squeeze.ts';
  import Portrait from '../pictures/Portrait.svelte';
  import Backdrop from './Backdrop.svelte';
  import './over-a-board.css';
  import { commitmentIn, isQuiet, isSettled, stakesIn } from './reading.ts';
  import SceneHeading from './SceneHeading.svelte';
  import StoryLine from './StoryLine.svelte';

  /** In pixels. Under it, an entrance gives way to whatever follows. */
  const ROOM_FOR_TWO = 200;
  /** Over a video, a roll shrinks to a strip after this long, since talk by voice never moves it on. */
  const ROLL_HOLDS_MS = 15_000;

  interface Props {
    moment: Moment;
    /** Someone is seated at this screen, so it has their controls. */
    table?: boolean;
    /** They have rulings to make, so the scene's description is left to the feed. */
    ruling?: boolean;
    /** Only the plates are drawn, for a page that lies over a video. */
    transparent?: boolean;
    /** Stands in free play, until there is a story to show. */
    idle?: Snippet;
    /** Takes the stage, and leaves the moment a strip over its lower edge. */
    board?: Snippet<[covered: number]> | undefined;
    /** Stands under the moment, as the tray does. */
    children?: Snippet;
  }

  const {
    moment,
    table = false,
    ruling = false,
    transparent = false,
    idle,
    board,
    children,
  }: Props = $props();

  let measured = $state(0);
  /** Over a board, everything is drawn as if it had no room. */
  const height = $derived(board ? 0 : measured);

  const { scene, line, entrance } = $derived(moment);
  const covered = $derived(moment.kind === 'previously' || moment.kind === 'spotlight');
  const quiet = $derived(!board && isQuiet(moment));
  const commitment = $derived(commitmentIn(moment));
  const lineId = $derived(line?.kind === 'entry' ? line.entry.id : line?.text);

  /** Changes whenever something new takes the stage. */
  const beat = $derived([moment.kind, moment.latestThrow?.entry.id, lineId].join());
  let rereadAt = $state<string | null>(null);
  const mayReread = $derived(table && !ruling && !!scene?.readAloud && line?.kind !== 'read-aloud');
  const rereading = $derived(mayReread && rereadAt === beat);

  const landed = $derived(moment.kind === 'roll' && !moment.tumbling ? moment.roll.id : null);
  let rested = $state<string | null>(null);
  const resting = $derived(landed !== null && rested === landed);
  $effect(() => {
    if (!transparent || landed === null) return;
    const timer = setTimeout(() => (rested = landed), ROLL_HOLDS_MS);
    return () => clearTimeout(timer);
  });

  /** In pixels: how far the moment rises over a board. */
  let overBoard = $state(0);
  function measureRise(box: HTMLElement) {
    if (!board || !box.parentElement) return;
    const plates = [...box.querySelectorAll<HTMLElement>(':scope > *')];
    const tops = plates.filter((plate) => plate.offsetHeight > 0).map((plate) => plate.offsetTop);
    const [, , strip = ''] = getComputedStyle(box.parentElement).gridTemplateRows.split(' ');
    const overlap = box.offsetHeight - parseFloat(strip);
    overBoard = Math.max(0, overlap - Math.min(...tops));
  }

  let wasScrolled = false;
  /** A small stage that was scrolled to a button must not hide what comes next. */
  function showFromTheTop(box: HTMLElement) {
    // Scrolling lays the page out there and then, so a stage that never moved is left alone.
    if (beat && wasScrolled) box.scrollTop = 0;
    wasScrolled = false;
  }
</script>

{#snippet portrait(character: Mention)}<Portrait {character} plain />{/snippet}

<div
  class={['stage', { transparent, low: transparent || (scene?.picture && !commitment) }]}
  data-moment={moment.kind}
  data-stakes={stakesIn(moment)}
  data-phase={moment.pips?.phase}
>
  {#if moment.kind === 'previously'}
    <Lazy load={() => import('../previously/Showing.svelte')} props={{ showing: moment.showing }} />
  {:else if moment.kind === 'spotlight'}
    <section aria-label="Stage">
      <Lazy load={() => import('./Spotlight.svelte')} props={{ shown: moment.shown, table }} />
    </section>
  {/if}
  <!-- A board waits behind what is shown, so that its view and a half-written card are kept. -->
  {#if !covered || board}
    {#if !transparent && !board}
      <Backdrop image={scene?.picture} />
      {#if commitment}
        <Lazy load={() => import('./HouseLights.svelte')} props={{ color: colorOf(commitment) }} />
      {/if}
    {/if}
    <section
      aria-label="Stage"
      class={{
        covered,
        ruling,
        seated: table,
        boarded: board,
        pips: moment.pips,
        told: line,
        aloof: !table && !isQuiet(moment),
      }}
    >
      <SceneHeading
        {moment}
        rereading={mayReread ? rereading : null}
        onreread={() => (rereadAt = rereading ? null : beat)}
      />
      {@render board?.(overBoard)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div
        class="moment"
        tabindex="0"
        bind:offsetHeight={measured}
        onscroll={({ currentTarget }) => (wasScrolled = currentTarget.scrollTop > 0)}
        {@attach keepFocus}
        {@attach showFromTheTop}
        {@attach (box) => squeezeStage(box, () => measureRise(box))}
      >
        {#if rereading && scene}
          <StoryLine line={{ kind: 'read-aloud', text: scene.readAloud }} slim={!quiet} />
        {/if}
        {#if entrance && (height > ROOM_FOR_TWO || (isSettled(moment) && !line))}
          <Lazy
            load={() => import('./Entrance.svelte')}
            props={{ entrance, compact: !quiet || line !== null }}
          />
        {/if}
        {#if moment.kind === 'debt'}
          <Lazy
            load={() => import('../ledger/DebtMoment.svelte')}
            props={{ shown: moment, table }}
          />
        {:else if moment.kind === 'free-play' && !line && !entrance && !board}
          {@render idle?.()}
        {/if}
        <TIC.Stage {moment} {table} {height} {resting} {portrait} />
        {#if line && !rereading}{#key lineId}<StoryLine
              {line}
              slim={!quiet}
              unattended={!table}
            />{/key}{/if}
        {#if moment.pips}<PIPS.Stage {moment} {table} {height} {portrait} />{/if}
      </div>
      {#if children}<div class="foot">{@render children()}</div>{/if}
    </section>
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    min-height: var(--least-stage, 5rem);
    container: stage / size;
  }

  .stage:not(.transparent) {
    background: radial-gradient(70% 65% at 50% 42%, var(--glow), transparent) var(--ground);
  }

  /* The page's scale, measured from the stage's own font size. */
  section {
    --phone: clamp(0.8125rem, min(0.55rem + 1.8cqh, 4.1cqw), 1rem);
    --wings: clamp(0.4em, 2cqw, 2em);
    --text-xs: max(0.6875rem, 0.75em);
    --text-sm: max(0.75rem, 0.875em);
    --text-md: max(1rem, 1em);
    --text-lg: 1.25em;
    --space-1: 0.25em;
    --space-2: 0.5em;
    --space-3: 0.75em;
    --space-4: 1em;
    --space-5: 1.5em;

    position: relative;
    display: flex;
    flex-direction: column;
    font-size: max(var(--phone), min(2.1cqw, 0.3rem + 2.6cqh));
  }

  .covered {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }

  .moment {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    padding: 0 var(--wings);
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
    container: moment / size;
  }

  /* These centre the moment, and yield to a game that asks for the room. */
  .moment::before,
  .moment::after {
    margin-top: auto;
    content: '';
  }

  /* Over a picture the moment stands low, as subtitles do, and leaves the view clear. */
  .low .moment::after {
    flex: 0 100 1.5cqh;
    margin-top: 0;
  }

  .foot {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.4em;
    padding: 0 var(--wings) 0.4em;
  }

  /* Declarations answer the story's line, so they give way before it does. */
  .stage[data-moment='proposals'] section:global(:not([data-squeeze~='words']) article.slim) {
    flex: none;
  }

  /* What people wrote is whole while it fits. A pip round or a board has other uses for the room. */
  section:not(.pips, .boarded):global(:not([data-squeeze~='prose']) .duel .clamped),
  section:not(.pips, .boarded):global(:not([data-squeeze~='prose']) li .clamped.line) {
    -webkit-line-clamp: 10;
    line-clamp: 10;
  }

  section:not(.pips, .boarded):global(:not([data-squeeze~='prose']) article.slim) {
    flex: none;
  }

  /* A caption has more lines while nothing else needs them. */
  section:not(.pips, .boarded):global(:not([data-squeeze~='lines']) article.slim) {
    max-height: max(4.4em, 55cqh);
  }

  section.pips:global([data-squeeze~='past'] article.slim),
  section:global([data-squeeze~='caption'] :is(article.slim, .duel ~ article)),
  section:global([data-squeeze~='frame'] > header) {
    display: none;
  }
</style>
