<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import type { Snippet } from 'svelte';
  import FreePlay from '../../features/people/FreePlay.svelte';
  import PreviouslyOffer from '../../features/previously/PreviouslyOffer.svelte';
  import NameOffer from '../../features/scenes/NameOffer.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import Tray from '../../features/tray/Tray.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const { children }: { children?: Snippet } = $props();
  const room = getRoom();

  const ruling = $derived(room.isGm && ['roll', 'proposals'].includes(room.moment.kind));
  /** A GM's panel in a scene, and a player's turn in a pip round, have controls enough. */
  const busy = $derived(
    room.isGm ? room.game.scene !== null : room.moment.pips?.phase === 'players',
  );

  const open = $derived(room.view.board?.id);
  /** The board that this person has put aside. It comes back when a GM next opens one. */
  let aside = $state<string>();
  const showsBoard = $derived(open !== undefined && !aside);
  $effect(() => {
    if (aside !== open) aside = undefined;
  });
</script>

{#snippet sheet(covered: number)}
  <Lazy
    load={() => import('../../features/board/OpenBoard.svelte')}
    props={{ busy, covered, onaside: () => (aside = open) }}
  />
{/snippet}

<div class="box">
  <Stage
    moment={room.moment}
    table={room.actor !== null}
    {ruling}
    board={showsBoard ? sheet : undefined}
  >
    {#snippet idle()}<FreePlay />{/snippet}
    <PreviouslyOffer />
    {#if room.isGm}<NameOffer />{/if}
    {#if !room.game.scene && room.view.gm?.prep.scenes.length}
      <Lazy load={() => import('../../features/prep/scenes/UpNext.svelte')} props={{}} />
    {/if}
    {#if aside}
      <div class="back">
        <Button small icon={MapIcon} onclick={() => (aside = undefined)}>Back to the board</Button>
      </div>
    {/if}
    <Tray table slim={showsBoard} />
    {@render children?.()}
  </Stage>
</div>

<style>
  .box {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--least-stage);
  }

  .back {
    align-self: center;
  }
</style>
