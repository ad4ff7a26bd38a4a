<!-- The stage, and the dock that holds this person's next act. -->
<script lang="ts">
  import { byId } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { keepFocus } from '../../ui/keep-focus.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { squeezeDock } from '../../ui/squeeze.ts';
  import PlayerDock from './PlayerDock.svelte';
  import Stage from './Stage.svelte';

  const { hidden, children }: { hidden: boolean; children: Snippet } = $props();
  const room = getRoom();

  const showsWords = $derived(room.moment.kind === 'spotlight' && room.moment.shown.text);
  /** With no call to answer and no pips to spend, a hand is two short rows. */
  const hasSlimHand = $derived(
    !room.isGm && room.character && room.game.tic.calls.length === 0 && !room.game.pips.scene,
  );

  const wording = $derived(byId(room.game.ledger, room.wording));
</script>

<main class={{ reading: showsWords && hasSlimHand, wording }} {hidden}>
  <Stage>{@render children()}</Stage>
  <div class="dock" tabindex="-1" {@attach keepFocus} {@attach squeezeDock}>
    {#if room.isGm}
      <Lazy load={() => import('./GmDock.svelte')} props={{}} />
    {:else}
      <PlayerDock />
    {/if}
  </div>
</main>

<style>
  main {
    --least-stage: 5rem;

    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: main;
    min-height: 0;
    overflow-y: auto;
  }

  .dock {
    position: relative;
    flex: none;
    max-height: calc(100% - var(--least-stage));
    padding: var(--space-2) clamp(var(--space-2), 2%, var(--space-3));
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--surface);
    outline: none;
    container: dock / inline-size;
  }

  main:global([data-squeeze~='padding']) > .dock {
    padding-block: 2px var(--space-1);
  }

  /* A phone's keyboard is up. */
  @media (height < 26rem) and (width < 34rem) {
    main {
      --least-stage: 3.25rem;
    }

    /* A debt's words are being written on the stage. */
    .wording > .dock:not(:focus-within) {
      display: none;
    }
  }

  /* A phone on its side has no height to share, so the dock stands beside the stage. */
  @media (height < 30rem) and (width >= 34rem) {
    main {
      flex-direction: row;
    }

    .dock {
      align-content: safe center;
      width: max(46%, 20rem);
      max-height: none;
      padding: var(--space-1) var(--space-2);
      border-top: 0;
      border-inline-start: 1px solid var(--line);
    }
  }

  /* Words that are shown to all need the width more than a slim hand does. */
  @media (21rem <= height < 30rem) and (width >= 34rem) {
    .reading {
      flex-direction: column;
    }

    .reading .dock {
      width: auto;
      max-height: calc(100% - var(--least-stage));
      border-top: 1px solid var(--line);
      border-inline-start: 0;
    }
  }
</style>
