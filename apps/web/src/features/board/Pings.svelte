<!-- Where people point. A ping that is out of view shows at the nearest edge. -->
<script lang="ts">
  import { byId, penOf } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { Camera } from './camera.svelte.ts';
  import { inkOf } from './ink.ts';
  import type { LiveBoard, Ping } from './live-board.svelte.ts';
  import { distance, placeInWords, type Size } from './sheet.ts';

  const NEAR = 400;

  const { board, camera, sheet }: { board: LiveBoard; camera: Camera; sheet: Size } = $props();
  const room = getRoom();

  const pings = $derived([...board.pings]);
  const latest = $derived(pings.at(-1));
  const nameOf = ({ seat }: Ping) => byId(room.view.seats, seat)?.name ?? 'Someone';

  function whereIs(ping: Ping): string {
    const near = board.tokens.find((token) => distance(token, ping) < NEAR);
    return near ? `near ${near.name}` : placeInWords(sheet, ping);
  }
</script>

{#each pings as ping (ping)}
  {const { x, y } = $derived(camera.inFrame(ping, 12))}
  <span
    class="ping"
    aria-hidden="true"
    style:translate="{x}px {y}px"
    style:color={inkOf(penOf(room.view, ping.seat))}
  >
    <bdi>{nameOf(ping)}</bdi>
  </span>
{/each}
<p class="visually-hidden" role="status">
  {#if latest}{nameOf(latest)} points {whereIs(latest)}.{/if}
</p>

<style>
  .ping {
    position: absolute;
    top: -0.4em;
    left: -0.4em;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: currentColor;
    box-shadow: 0 0 0 2px var(--paper);
    pointer-events: none;
  }

  .ping::before,
  .ping::after {
    position: absolute;
    inset: -1.5em;
    border: 0.2em solid;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--paper),
      inset 0 0 0 2px var(--paper);
    content: '';
    animation: ripple 1200ms ease-out infinite backwards;
  }

  .ping::after {
    inset: -0.8em;
    animation-delay: 250ms;
  }

  bdi {
    position: absolute;
    bottom: calc(100% + 1.9em);
    left: 50%;
    max-width: 10em;
    padding: 0 0.6em;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--paper);
    box-shadow: 0 1px 3px rgb(0 0 0 / 40%);
    font-size: var(--text-sm);
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
  }

  @keyframes ripple {
    from {
      scale: 0.15;
    }
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
