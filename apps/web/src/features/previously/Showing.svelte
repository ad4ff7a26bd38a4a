<!-- Previously on, as it plays on the stage, the spectators' page and the overlay. -->
<script lang="ts">
  import { previousMoments } from '@open-stakes/protocol';
  import { lastSlideOf, type Showing } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Fetched } from '../files/fetched.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import Picture from '../pictures/Picture.svelte';
  import { squeezeStage } from '../../ui/squeeze.ts';
  import { turnPages } from '../../ui/turn-pages.ts';
  import MomentCard from './MomentCard.svelte';
  import { PAGING } from './pace.ts';
  import { recalledSession } from './recalled.ts';
  import Standing from './Standing.svelte';

  const { showing }: { showing: Showing } = $props();
  const room = getRoom();

  recalledSession(room).value = String(room.game.session);

  // The id is in the path only so that a new showing is fetched anew.
  const fetched = new Fetched(room, previousMoments, () => ({
    path: `previously/playing?showing=${showing.id}`,
    revision: showing.revision,
  }));

  const slide = $derived(showing.slide);
  const slides = $derived(lastSlideOf(showing) + 1);
  const wanted = $derived(slide > 0 ? showing.entries[slide - 1] : undefined);
  const moment = $derived(fetched.value?.moments.find(({ entry }) => entry.id === wanted));

  /** It starts afresh with each slide, and once a moment's words have been fetched. */
  const shown = $derived([slide, moment?.entry.id].join());
  function readThrough(box: HTMLElement) {
    if (shown) box.scrollTop = 0;
    return turnPages(box, PAGING);
  }
</script>

<section aria-label="Previously on">
  {#key moment?.picture}
    {#if moment?.picture}<div class="picture"><Picture image={moment.picture} alt="" /></div>{/if}
  {/key}
  <header>
    <p class={['eyebrow', { waiting: slide === 0 }]}>
      Previously on <bdi>{room.view.title}</bdi>
    </p>
    <div class="steps" role="img" aria-label="{slide + 1} of {slides}">
      {#each { length: slides }, step (step)}<span class={{ past: step <= slide }}></span>{/each}
    </div>
  </header>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="screen" tabindex="0" aria-live="polite" {@attach squeezeStage} {@attach readThrough}>
    {#key wanted ?? slide === 0}
      <div class={['slide', { plate: moment?.picture }]}>
        {#if slide === 0}
          <h2><em>Previously on</em> <bdi>{room.view.title}</bdi></h2>
        {:else if !wanted}
          <Standing />
        {:else if moment}
          <MomentCard {moment} live />
        {:else}
          <FetchStatus {fetched} />
        {/if}
      </div>
    {/key}
  </div>

  {#if room.isGm}
    <Lazy load={() => import('./ShowingControls.svelte')} props={{ showing, moment }} />
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    background: radial-gradient(70% 65% at 50% 45%, var(--glow), transparent) var(--sunken);
    container-type: size;
    isolation: isolate;
  }

  .picture {
    position: absolute;
    z-index: -1;
    inset: 0;
    animation:
      lights-up 900ms ease-out,
      drift 24s ease-out forwards;
  }

  .picture :global(img) {
    height: 100%;
    max-height: none;
    border-radius: 0;
    filter: sepia(0.35);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    background: var(--sunken);
  }

  header p {
    overflow: hidden;
    color: var(--gold);
    font-size: max(var(--text-xs), 2.2cqh);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .waiting {
    visibility: hidden;
  }

  .steps {
    display: flex;
    gap: var(--space-1);
  }

  .steps span {
    width: clamp(0.5rem, 2.5cqw, 1.25rem);
    height: 3px;
    border-radius: var(--radius-round);
    background: var(--line-strong);
  }

  .steps .past {
    background: var(--gold-fill);
  }

  .screen {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--space-3);
    overflow: hidden auto;
    font-size: max(1rem, min(4.6cqw, 4.6cqh));
    outline-offset: -2px;
  }

  .slide {
    max-width: min(30em, 100%);
    margin: auto;
    padding: 0.6em 1em;
    animation: lights-up 700ms ease-out;
  }

  /* A long slide takes the whole width and then smaller type, before it has to be paged through. */
  section:global([data-squeeze~='prose']) .slide {
    max-width: 100%;
  }

  section:global([data-squeeze~='lines']) .slide {
    padding: 0.4em 0.7em;
    font-size: max(0.875rem, 0.8em);
  }

  section:global([data-squeeze~='words']) .slide {
    font-size: max(0.875rem, 0.66em);
  }

  section:global([data-squeeze~='frame']) .screen {
    padding: var(--space-1);
  }

  h2 {
    font-size: 2em;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
    animation: approach 4s ease-out;
  }

  em {
    display: block;
    margin-bottom: 0.3em;
    color: var(--gold);
    font-size: 0.5em;
    font-weight: 400;
  }

  @keyframes lights-up {
    from {
      opacity: 0;
    }
  }

  @keyframes drift {
    to {
      scale: 1.12;
    }
  }

  @keyframes approach {
    from {
      scale: 0.92;
    }
  }
</style>
