<!-- The sheet itself, with its picture and all that is drawn on it. -->
<script lang="ts">
  import { inkOf, outlineOf } from './ink.ts';
  import type { Stroke } from './live-board.svelte.ts';
  import type { Size } from './sheet.ts';

  interface Props {
    sheet: Size;
    src: string | null;
    strokes: readonly Stroke[];
    /** The strokes that this person's `pen` has only just made. */
    wet: readonly number[][];
    pen: number;
    onshape: (picture: Size) => void;
  }

  const { sheet, src, strokes, wet, pen, onshape }: Props = $props();

  const { width, height } = $derived(sheet);
  const viewBox = $derived([-width / 2, -height / 2, width, height].join(' '));

  function measure({ currentTarget: loaded }: Event) {
    if (!(loaded instanceof HTMLImageElement)) return;
    onshape({ width: loaded.naturalWidth, height: loaded.naturalHeight });
  }
</script>

<div class="paper">
  {#if src}<img {src} alt="" draggable="false" onload={measure} />{/if}
</div>
<svg {viewBox} role="img" aria-label="Drawing" aria-hidden={strokes.length === 0}>
  {#each strokes as stroke (stroke.id)}
    {const outline = $derived(outlineOf(stroke.points))}
    <path d={outline} fill={inkOf(stroke.pen)} />
  {/each}
</svg>
{#if wet.length > 0}
  <svg class="wet" {viewBox} aria-hidden="true">
    {#each wet as points, index (index)}<path d={outlineOf(points)} fill={inkOf(pen)} />{/each}
  </svg>
{/if}

<style>
  .paper,
  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 4px;
  }

  .paper {
    background: radial-gradient(closest-corner, transparent 55%, rgb(150 105 40 / 20%)) var(--paper);
    box-shadow:
      0 0 0 1px var(--plate-edge),
      0 2px 4px rgb(0 0 0 / 25%),
      var(--shadow);
  }

  /* An edge of paper keeps any ink clear on a dark picture. */
  svg {
    overflow: visible;
    stroke: var(--paper);
    stroke-linejoin: bevel;
    stroke-width: 14;
    paint-order: stroke;
    pointer-events: none;
  }

  /* So that a line in progress does not have the whole drawing painted again. */
  .wet {
    will-change: translate;
  }
</style>
