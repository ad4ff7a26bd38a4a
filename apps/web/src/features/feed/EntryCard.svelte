<script lang="ts">
  import {
    cancelledAs,
    inTopic,
    purposeOf,
    runTogether,
    tellEntry,
    traitsOf,
    type FeedEntry,
  } from '@open-stakes/rules';
  import Badge from '../../ui/Badge.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { gameOf } from '../../games/index.ts';
  import PrepCard from '../prep/PrepCard.svelte';
  import SceneCard from '../scenes/SceneCard.svelte';
  import TalkCard from '../talk/TalkCard.svelte';
  import ReceiptBadge from '../verification/ReceiptBadge.svelte';
  import EntryWords from '../../room/EntryWords.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { fullTime } from '../../ui/times.ts';
  import { callsMe } from './calling.ts';
  import EntryTools from './EntryTools.svelte';
  import Face from './Face.svelte';
  import type { Row } from './layout.ts';

  const { row }: { row: Row } = $props();
  const room = getRoom();

  // When the row changes, only what differs in it gets past these.
  const entry: FeedEntry = $derived(row.entry);
  const aside = $derived(row.aside);
  const continues = $derived(row.continues);
  const card = $derived(row.card);

  const body = $derived(entry.body);
  const game = $derived(gameOf(body));
  // Only a marked entry reads the feed, so that a new entry does not wake every card.
  const cancelled = $derived(entry.mark ? cancelledAs(entry, room.feed) : null);
  const purpose = $derived(purposeOf(body));
  const hasWords = $derived(purpose !== null && purpose.intent + purpose.result !== '');
  const whisper = $derived(body.kind === 'talk.whisper');
  const mention = $derived(!whisper && callsMe(room, entry));
  const wide = $derived(inTopic(body, 'scene') || traitsOf(body).divides === true);
</script>

<!-- It takes the focus so that a tap shows its tools. -->
<article
  class={[card, { joined: card, aside, continues, cancelled, whisper, mention, wide }]}
  tabindex="-1"
  data-entry={entry.id}
>
  {#if aside}
    {const { headline, details = [] } = $derived(tellEntry(entry))}
    <bdi class="body" title={fullTime(entry.at)}>{runTogether([headline, ...details])}</bdi>
    {#if cancelled}<span>({cancelled})</span>{/if}
  {:else}
    {#if !continues}<Face {entry} />{/if}
    <div class="body">
      {#if game}
        <game.Card {entry} />
      {:else if inTopic(body, 'talk')}
        <TalkCard {entry} {body} {continues} />
      {:else if inTopic(body, 'scene')}
        <SceneCard {entry} {body} />
      {:else if inTopic(body, 'prep') || inTopic(body, 'clock')}
        <PrepCard {entry} {body} />
      {:else}
        <EntryWords {entry} />
      {/if}
    </div>
    {#if entry.receipt}<ReceiptBadge {entry} />{/if}
    {#if cancelled}<div class="note"><Badge>{cancelled}</Badge></div>{/if}
  {/if}
  {#if room.isGm && room.view.safety.paused && (traitsOf(body).removable || hasWords)}
    <div class="note">
      <Lazy load={() => import('../safety/TakeDown.svelte')} props={{ entry }} />
    </div>
  {/if}
  {#if !aside}<EntryTools {entry} />{/if}
</article>

<style>
  /* The list keeps a margin for faces, and an entry reaches back across it. */
  article {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    margin-block: var(--space-3);
    margin-inline: calc(-1 * var(--gutter) - var(--space-2)) calc(-1 * var(--space-2));
    padding-inline: calc(var(--gutter) + var(--space-2)) var(--space-2);
    color: var(--text);
    font-size: var(--text-md);
    line-height: 1.45;
    outline: none;
  }

  /* Each arrival moves every entry up. One that is contained moves without being drawn again. */
  @supports (overflow-clip-margin: 1px) {
    article:not(:hover, :focus-within) {
      contain: layout paint;
      overflow-clip-margin: 1.25rem;
    }
  }

  /* With a basis of nothing, a note would fit on its line and leave it no width. */
  .body {
    flex: 1 1 50%;
    min-width: 0;
  }

  /* As tall as the face beside it. */
  :global(.face) + .body {
    min-height: 2rem;
  }

  .note {
    width: 100%;
    margin-top: var(--space-1);
  }

  .wide {
    margin-top: var(--space-4);
    padding-inline-start: var(--space-2);
  }

  .continues {
    margin-top: calc(-1 * var(--space-2));
  }

  .whisper,
  .mention {
    padding-block: var(--space-1);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--chaos) 10%, var(--surface));
  }

  .mention {
    background: color-mix(in srgb, var(--chaos) 5%, var(--surface));
    box-shadow: inset 2px 0 var(--chaos);
  }

  .joined {
    margin-block: 0;
    padding-block: var(--space-1);
    border-radius: 0;
  }

  .joined:not(.whisper, .mention) {
    background: var(--card);
  }

  /* Each entry is snapped to whole pixels by itself, which can open a seam in their card. */
  .top:not(.mention),
  .middle:not(.mention) {
    box-shadow: 0 1px var(--card);
  }

  .top,
  .whole {
    margin-top: var(--space-3);
    padding-top: var(--space-2);
    border-start-start-radius: var(--radius);
    border-start-end-radius: var(--radius);
  }

  .bottom,
  .whole {
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-2);
    border-end-start-radius: var(--radius);
    border-end-end-radius: var(--radius);
  }

  .aside {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .aside:not(.joined) {
    display: inline;
    margin: 0;
    padding: 0;
  }

  /* A sibling selector here would make the browser restyle every entry as each one arrives. */
  .aside.continues:not(.joined)::before {
    content: '· ';
  }

  .cancelled .body {
    filter: grayscale(1);
    color: var(--text-soft);
    text-decoration: line-through;
  }
</style>
