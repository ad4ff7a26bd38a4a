<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    size: string;
    tumbling: boolean;
    children: Snippet;
  }

  const { label, size, tumbling, children }: Props = $props();
</script>

<svg viewBox="-2 -2 104 104" role="img" aria-label={label} class={{ tumbling }} style:--size={size}>
  {@render children()}
</svg>

<style>
  svg {
    width: var(--size);
    height: var(--size);
    overflow: visible;
    vertical-align: middle;

    /* Otherwise a die that grows or shrinks has its numeral set in a new font for each size. */
    text-rendering: geometricPrecision;
  }

  .tumbling {
    animation: tumble var(--tumble-time, 750ms) cubic-bezier(0.2, 0.6, 0.3, 1) both;
  }

  /* The face shows only as the die comes to rest. */
  .tumbling :global(.face) {
    animation: settle var(--tumble-time, 750ms) both;
  }

  @keyframes tumble {
    0% {
      transform: translate(-70%, -45%) rotate(-620deg) scale(0.55);
    }
    45% {
      transform: translate(-12%, 6%) rotate(-190deg) scale(1.08);
    }
    70% {
      transform: translate(4%, -9%) rotate(18deg);
    }
  }

  @keyframes settle {
    0%,
    75% {
      opacity: 0;
    }
  }
</style>
