<script lang="ts" module>
  const NEAR = 29;
  const MIDDLE = 50;
  const FAR = 71;

  /** Each place that a pip can have, with the faces that use it. */
  const PIP_PLACES = [
    { x: MIDDLE, y: MIDDLE, faces: [1, 3, 5] },
    { x: FAR, y: NEAR, faces: [2, 3, 4, 5, 6] },
    { x: NEAR, y: FAR, faces: [2, 3, 4, 5, 6] },
    { x: NEAR, y: NEAR, faces: [4, 5, 6] },
    { x: FAR, y: FAR, faces: [4, 5, 6] },
    { x: NEAR, y: MIDDLE, faces: [6] },
    { x: FAR, y: MIDDLE, faces: [6] },
  ];

  // The red die has horns and diamond pips, so that it differs by more than colour.
  const HORNS = 'M12 20Q2 6 9-4q4 11 19 13zM88 20Q98 6 91-4q-4 11-19 13z';
</script>

<script lang="ts">
  import { CUBE } from './shapes.ts';
  import Tumble from './Tumble.svelte';

  interface Props {
    /** Null draws a die that is not rolled yet. */
    face: number | null;
    red?: boolean;
    size?: string;
    tumbling?: boolean;
  }

  const { face, red = false, size = '2.5rem', tumbling = false }: Props = $props();

  const pips = $derived(PIP_PLACES.filter(({ faces }) => face !== null && faces.includes(face)));
  const name = $derived(red ? 'red die' : 'white die');
  const label = $derived(face === null || tumbling ? name : `${name} showing ${face}`);
</script>

<Tumble {label} {size} {tumbling}>
  <g class={{ red, blank: face === null }}>
    <path class="body" d={red ? HORNS + CUBE : CUBE} />
    <g class="face">
      {#each pips as pip (pip)}
        {#if red}
          <path d="M{pip.x} {pip.y - 10}l10 10-10 10-10-10z" />
        {:else}
          <circle cx={pip.x} cy={pip.y} r="8.5" />
        {/if}
      {/each}
    </g>
  </g>
</Tumble>

<style>
  .body {
    fill: var(--white-die);
    stroke: var(--line-strong);
    stroke-width: 6;
    paint-order: stroke;
  }

  .face {
    fill: var(--white-die-ink);
  }

  .red .body {
    fill: var(--red-die);
    stroke: var(--bad);
  }

  .red .face {
    fill: var(--red-die-ink);
  }

  .blank {
    opacity: 0.45;
  }
</style>
