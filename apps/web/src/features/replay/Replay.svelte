<script lang="ts">
  import { cancelledAs, momentOf, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import { onDestroy, untrack } from 'svelte';
  import Badge from '../../ui/Badge.svelte';
  import Picture from '../pictures/Picture.svelte';
  import PipCount from '../../games/pips/PipCount.svelte';
  import Headline from '../audience/Headline.svelte';
  import LargeEntry from '../audience/LargeEntry.svelte';
  import { PHASE_NAMES } from '../audience/phases.ts';
  import { isCancelled } from '../audience/public-entries.ts';
  import DebtCard from '../ledger/DebtCard.svelte';
  import ReceiptBadge from '../verification/ReceiptBadge.svelte';
  import { Playback } from './playback.svelte.ts';
  import PlaybackControls from './PlaybackControls.svelte';

  const { entries }: { entries: readonly FeedEntry[] } = $props();

  const playback = untrack(() => new Playback(entries));
  onDestroy(() => playback.stop());

  const entry = $derived(playback.current);
  const before = $derived(entries[playback.position - 1]);
  const moment = $derived(momentOf(playback.sight));
  const { scene, pips } = $derived(moment);
</script>

<div class="stage">
  {#if scene?.picture}<div class="backcloth"><Picture image={scene.picture} alt="" /></div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section aria-label="Stage" tabindex="0">
    <div class="before hint" aria-hidden="true">
      {#if before}<Headline entry={before} />{/if}
    </div>
    {#if entry}
      {#key entry.id}
        <article class={{ cancelled: isCancelled(entry) }}>
          {#if moment.kind === 'debt'}<DebtCard shown={moment} />{:else}
            <LargeEntry
              {entry}
              roll={moment.kind === 'roll' ? moment.roll : null}
              tumbling={playback.tumbling}
            />
          {/if}
          <div class="row notes">
            {#if isCancelled(entry)}<Badge>{cancelledAs(entry, entries)}</Badge>{/if}
            {#if entry.receipt}<ReceiptBadge {entry} />{/if}
          </div>
        </article>
      {/key}
    {/if}
    {#if pips}
      <ul class="row bare-list hands" aria-label="The pip scene">
        <li class="eyebrow">
          Danger Level {pips.dangerLevel}{pips.round ? ` · Round ${pips.round}` : ''} · {PHASE_NAMES[
            pips.phase
          ]}
        </li>
        {#each pips.players as hand (hand.who.id)}
          <li class="row">
            <bdi>{hand.who.name}</bdi>
            {#if hand.pips}<PipCount pips={hand.pips} size="1.5rem" />{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </section>
</div>

<div class="controls"><PlaybackControls {playback} /></div>

<p class="visually-hidden" aria-live="polite">
  {entry && !playback.tumbling ? wordsFor(entry).headline : ''}
</p>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    background: radial-gradient(closest-side, var(--glow), transparent);
  }

  .backcloth {
    --picture-height: 100%;

    position: absolute;
    inset: 0;
    opacity: 0.24;
    mask-image: radial-gradient(closest-corner, black 45%, transparent);
  }

  .backcloth :global(img) {
    height: 100%;
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--space-4);
    overflow: hidden auto;
    outline-offset: -2px;
  }

  /* The line before, for the thread of the story. */
  .before {
    flex: none;
    height: 1.5em;
    overflow: hidden;
    line-height: 1.5;
    text-align: center;
  }

  .before :global(p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  article {
    width: min(44em, 100%);
    margin: auto;
    font-size: clamp(1rem, 2.6vmin, 1.75rem);
    animation: enter 240ms ease-out;
  }

  .cancelled > :global(:first-child) {
    filter: grayscale(1);
    text-decoration: line-through;
  }

  .notes,
  .hands {
    justify-content: center;
  }

  .notes {
    margin-top: var(--space-2);
  }

  .hands {
    column-gap: var(--space-5);
  }

  .controls {
    padding: var(--space-2) var(--space-4) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  @keyframes enter {
    from {
      opacity: 0;
    }
  }
</style>
