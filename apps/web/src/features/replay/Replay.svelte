<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import { cancelledAs, momentOf, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import { onDestroy, untrack } from 'svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { isCancelled } from '../audience/public-entries.ts';
  import Stage from '../stage/Stage.svelte';
  import ReceiptBadge from '../verification/ReceiptBadge.svelte';
  import { Playback } from './playback.svelte.ts';
  import PlaybackControls from './PlaybackControls.svelte';

  const ABOUT_A_PRICE = ['pips.offered', 'pips.bargained', 'pips.settled'];

  const { entries }: { entries: readonly FeedEntry[] } = $props();

  const playback = untrack(() => new Playback(entries));
  onDestroy(() => playback.stop());

  const entry = $derived(playback.current);
  const moment = $derived(momentOf(playback.sight));
  /** A step of a pip scene changes the board, and these words say how. */
  const isCaptioned = $derived(moment.kind === 'scene' && !moment.line && !moment.entrance);

  /** A small stage cuts words short, and a replay has no feed to give the rest. */
  const words = $derived(entry && !playback.tumbling ? wordsFor(entry) : null);
  let reading = $state(false);

  function read(): void {
    playback.goTo(playback.position);
    reading = true;
  }

  /** No card holds a bargain's price once it is struck, so the caption does. */
  function captionOf(told: FeedEntry): string {
    const { headline, details = [] } = wordsFor(told);
    const [price] = ABOUT_A_PRICE.includes(told.body.kind) ? details : [];
    return price ? `${headline}: ${price}` : headline;
  }
</script>

<Stage {moment}>
  <div class="row notes">
    <p
      class={isCaptioned && !playback.tumbling ? 'plate typed' : 'visually-hidden'}
      aria-live="polite"
    >
      <span class="clamped">{entry && !playback.tumbling ? captionOf(entry) : ''}</span>
    </p>
    {#if entry && isCancelled(entry)}
      <span class="plate mark"><Badge>{cancelledAs(entry, entries)}</Badge></span>
    {/if}
    {#if entry?.receipt}
      {#key entry.id}<span class="plate mark"><ReceiptBadge {entry} /></span>{/key}
    {/if}
    {#if words?.details?.length}
      <Button small icon={BookOpenText} aria-label="Read this step" onclick={read} />
    {/if}
  </div>
</Stage>

{#if reading && words}
  <Dialog title="This step" onclose={() => (reading = false)}>
    <div class="stack">
      <p class="display typed">{words.headline}</p>
      {#each words.details ?? [] as detail, index (index)}<p class="typed">{detail}</p>{/each}
    </div>
  </Dialog>
{/if}

<div class="controls"><PlaybackControls {playback} /></div>

<style>
  .notes {
    flex-wrap: nowrap;
    justify-content: center;
    min-height: 2.6em;
  }

  .notes > :global(:not(p)) {
    flex: none;
  }

  .notes p {
    --lines: 3;

    padding-block: 0.35em;
  }

  .mark {
    display: flex;
    padding: 0.15em 0.4em;
  }

  .controls {
    padding: var(--space-1) var(--space-4) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
    container: controls / inline-size;
  }

  @media (height < 30rem) and (width >= 34rem) {
    .controls {
      grid-column: 2;
      align-content: center;
      padding-inline: var(--space-2);
      border-top: 0;
    }
  }
</style>
