<!-- The `overlay-…` classes are promised to streamers' Custom CSS, in docs/streaming.md. -->
<script lang="ts">
  import CastList from '../../features/audience/CastList.svelte';
  import type { OverlayPart } from '../../features/audience/overlay-parts.ts';
  import HandoutSheet from '../../features/prep/handouts/HandoutSheet.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import Tray from '../../features/tray/Tray.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Captions from './Captions.svelte';

  const { parts }: { parts: readonly OverlayPart[] } = $props();
  const room = getRoom();

  const moment = $derived(room.moment);
  const staged = $derived(parts.includes('stakes'));
  const isHeldUp = $derived(staged && moment.kind === 'spotlight');
  const handout = $derived(isHeldUp ? undefined : room.game.props.handouts.at(-1));
</script>

<div class="frame">
  <div class="side">
    {#if parts.includes('cast')}<div class="overlay-cast"><CastList /></div>{/if}
    {#if parts.includes('debts')}<div class="overlay-debts"><Tray parts={['debts']} /></div>{/if}
  </div>

  <div class="middle">
    {#if staged}
      <div class="overlay-stakes"><Stage {moment} transparent /></div>
      {#if moment.paused}<p class="plate paused" role="status">The game is paused</p>{/if}
    {/if}
  </div>

  <div class="side">
    {#if parts.includes('clocks')}<div class="overlay-clocks"><Tray parts={['clocks']} /></div>{/if}
    {#if parts.includes('handouts') && handout}
      <section class="overlay-handouts" aria-label="Latest handout">
        {#key handout.id}<HandoutSheet {handout} />{/key}
      </section>
    {/if}
    {#if parts.includes('feed')}<div class="overlay-feed"><Captions {staged} /></div>{/if}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 13rem) minmax(0, 1fr) minmax(0, 15rem);
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-4);
  }

  .side,
  .middle {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .paused {
    align-self: center;
    color: var(--caution);
    font-weight: 600;
  }

  /* These have no specificity, so that a streamer's own rule for the same class wins. */
  :global {
    :where(.overlay-stakes, .overlay-handouts) {
      display: flex;
      flex: 1;
      min-height: 0;
    }

    :where(.overlay-handouts) {
      max-height: 12rem;
      font-size: 0.7rem;
    }

    :where(.overlay-cast) {
      min-height: 0;
      overflow: hidden;
      font-size: 0.85rem;
    }

    :where(.overlay-cast ul) {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
    }

    :where(.overlay-clocks, .overlay-debts) {
      --text-sm: 0.875em;
      --text-xs: 0.75em;

      font-size: 0.85rem;
    }

    :where(.overlay-debts, .overlay-feed) {
      margin-top: auto;
    }

    :where(.overlay-feed) {
      display: flex;
      flex-direction: column;
      justify-content: end;
      min-height: 0;
      overflow: hidden;
      font-size: 0.85rem;
    }
  }

  /* The tray's row stands as a column at the side of a stream. */
  .side :global(:is(.overlay-clocks, .overlay-debts) ul) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  .side :global(:is(.overlay-clocks, .overlay-debts) li) {
    max-width: none;
  }
</style>
