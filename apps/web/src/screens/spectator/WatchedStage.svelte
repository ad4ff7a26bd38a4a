<!-- The stage for people who only watch, with the cast along its lower edge. -->
<script lang="ts">
  import CastList from '../../features/audience/CastList.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import Tray from '../../features/tray/Tray.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  /** Nobody can press anything on a TV. */
  const { unattended = false }: { unattended?: boolean } = $props();
  const room = getRoom();

  const moment = $derived(room.moment);
  const hasBoard = $derived(room.view.board !== null);
  /** Debts make way for the dice, and for the words of a pip round's threats. */
  const hasRoomForDebts = $derived.by(() => {
    if (hasBoard || moment.pips?.threats.some(({ text }) => text)) return false;
    return moment.kind === 'scene' || moment.kind === 'free-play';
  });
</script>

{#snippet sheet(covered: number)}
  <Lazy
    load={() => import('../../features/board/OpenBoard.svelte')}
    props={{ unattended, covered }}
  />
{/snippet}

<Stage {moment} board={hasBoard ? sheet : undefined}>
  {#snippet idle()}
    <div class="intermission">
      <p class="eyebrow">Session {room.game.session} · Between scenes</p>
      <h2 class="typed">{room.view.title}</h2>
    </div>
  {/snippet}
  <div class="tray">
    {#if unattended}
      <!-- A handout that nobody can open says nothing. -->
      <Tray parts={hasRoomForDebts ? ['clocks', 'debts'] : ['clocks']} />
    {:else}
      <Tray table slim={hasBoard} />
    {/if}
  </div>
  <!-- The board of a pip scene has the cast along its own edge. -->
  {#if !moment.pips?.players.length}<div class="cast"><CastList brief /></div>{/if}
</Stage>

<style>
  .intermission {
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    margin-top: 0.2em;
    font-size: clamp(1.5em, 10cqh, 3em);
    overflow-wrap: anywhere;
  }

  .tray {
    font-size: 0.75em;
  }

  .cast :global(ul) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    font-size: max(0.6875rem, 0.75em);
  }

  .cast :global(li) {
    flex: 1 1 7.5em;
    max-width: max-content;
  }
</style>
