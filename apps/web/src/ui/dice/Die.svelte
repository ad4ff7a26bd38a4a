<script lang="ts">
  import { shapeOf } from './shapes.ts';
  import Tumble from './Tumble.svelte';

  interface Props {
    sides: number;
    /** Without a face, the die is drawn hollow and reads as its size, such as “d10”. */
    face?: number | null;
    /** Drawn in place of the number, as for a coin or a Fate die. */
    symbol?: string;
    /** A colour token, such as `var(--words)`. */
    color?: string;
    /** A Stakes die. Once rolled it is bright gold in either theme. */
    gold?: boolean;
    /** Any CSS length. */
    size?: string;
    /** Plays the tumble, which ends on the face. */
    tumbling?: boolean;
    label?: string;
  }

  const {
    sides,
    face = null,
    symbol,
    color = 'var(--text)',
    gold = false,
    size = '2.5rem',
    tumbling = false,
    label,
  }: Props = $props();

  const shape = $derived(shapeOf(sides));
  const rolled = $derived(face !== null);
  const numeral = $derived(symbol ?? String(face ?? sides));
  const showsSize = $derived(!rolled && symbol === undefined);
  const width = $derived(numeral.length + (showsSize ? 1 : 0));
  const numeralSize = $derived(shape.numeralSize * Math.min(1, 2.6 / width));
  const described = $derived(rolled && !tumbling ? `d${sides} showing ${numeral}` : `d${sides}`);
</script>

<Tumble label={label ?? described} {size} {tumbling}>
  <g style:color={gold ? undefined : color} class={{ rolled, gold }}>
    <path class="outline" d={shape.outline} />
    {#if rolled}
      <path class="top" d={shape.top} />
      <path class="edges" d={shape.top + shape.edges} />
    {/if}
    <text class="face" x="50" y={shape.numeralY} font-size={numeralSize}>
      {#if showsSize}<tspan class="d">d</tspan>{/if}{numeral}
    </text>
  </g>
</Tumble>

<style>
  path {
    stroke-linejoin: round;
  }

  .outline {
    fill: color-mix(in srgb, currentColor 12%, transparent);
    stroke: currentColor;
    stroke-width: 5;
  }

  text {
    fill: currentColor;
    font-family: var(--font-display);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  g:not(.rolled) text {
    font-family: var(--font-plain);
    font-weight: 600;
    letter-spacing: -0.04em;
  }

  .d {
    font-size: 0.8em;
    font-weight: 500;
  }

  .rolled .outline {
    fill: color-mix(in srgb, currentColor 80%, var(--ground));
    stroke-width: 3;
  }

  .top {
    fill: currentColor;
  }

  .edges {
    fill: none;
    stroke: var(--ground);
    stroke-opacity: 0.28;
    stroke-width: 1.5;
  }

  .rolled text {
    fill: var(--ground);
  }

  .gold {
    color: var(--gold);
  }

  .gold.rolled {
    --ground: var(--on-gold);

    color: var(--gold-fill);
  }

  .gold.rolled .outline {
    stroke: var(--gold);
  }
</style>
