<script lang="ts">
  import {
    cancelledAs,
    inTopic,
    taleOf,
    purposeOf,
    traitsOf,
    type FeedEntry,
  } from '@open-stakes/rules';
  import Badge from '../../ui/Badge.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { gameOf } from '../../games/index.ts';
  import EntryFace from '../pictures/EntryFace.svelte';
  import PrepCard from '../prep/PrepCard.svelte';
  import SceneCard from '../scenes/SceneCard.svelte';
  import RollAgain from '../talk/RollAgain.svelte';
  import TalkCard from '../talk/TalkCard.svelte';
  import ReceiptBadge from '../verification/ReceiptBadge.svelte';
  import EntryWords from '../../room/EntryWords.svelte';
  import StarButton from './StarButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  const body = $derived(entry.body);
  const game = $derived(gameOf(body));
  // Mechanics can be starred in the chronicle, and stay uncluttered here.
  const offersStar = $derived(taleOf(entry) !== null);
  // Only a marked entry reads the feed, so that a new entry does not wake every card.
  const cancelled = $derived(entry.mark ? cancelledAs(entry, room.feed) : null);
  const purpose = $derived(purposeOf(body));
  const hasWords = $derived(purpose !== null && purpose.intent + purpose.result !== '');
</script>

<article class={{ card: entry.receipt, cancelled }}>
  {#if offersStar && !entry.receipt}
    <div class="star"><StarButton {entry} /></div>
  {/if}
  {#if 'portrait' in body && body.portrait}<div class="face"><EntryFace {entry} /></div>{/if}
  <div class="body">
    {#if game}
      <game.Card {entry} />
    {:else if inTopic(body, 'talk')}
      <TalkCard {entry} {body} />
    {:else if inTopic(body, 'scene')}
      <SceneCard {entry} {body} />
    {:else if inTopic(body, 'prep') || inTopic(body, 'clock')}
      <PrepCard {entry} {body} />
    {:else}
      <EntryWords {entry} />
    {/if}
  </div>
  {#if room.isGm && room.view.safety.paused && (traitsOf(body).removable || hasWords)}
    <div class="row notes">
      <Lazy load={() => import('../safety/TakeDown.svelte')} props={{ entry }} />
    </div>
  {/if}
  {#if cancelled || entry.receipt}
    <div class="row notes">
      {#if cancelled}<Badge>{cancelled}</Badge>{/if}
      {#if body.kind === 'talk.roll' && room.actor}<RollAgain roll={body} />{/if}
      {#if offersStar && entry.receipt}<StarButton {entry} />{/if}
      {#if entry.receipt}<ReceiptBadge {entry} />{/if}
    </div>
  {/if}
</article>

<style>
  article {
    position: relative;
    min-width: 0;
  }

  .face {
    float: left;
    margin-right: var(--space-2);
  }

  .face + .body {
    display: flow-root;
    min-height: 2.5rem;
  }

  /* A full-size target, centred on the first line without making it taller. */
  .star {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    float: inline-end;
    height: 1.25rem;
    margin-inline: var(--space-2) calc(-1 * var(--space-2));
  }

  .card {
    padding-bottom: 0;
  }

  .cancelled .body {
    filter: grayscale(1);
    color: var(--text-soft);
    text-decoration: line-through;
  }

  .card .notes {
    justify-content: flex-end;
    margin-inline-end: calc(-1 * var(--space-2));
  }
</style>
