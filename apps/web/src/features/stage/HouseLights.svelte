<!-- For Total Commitment the house lights go down, and the Choice's colour streams out. -->
<script lang="ts">
  const { color }: { color: string } = $props();
</script>

<div style:--ray={color}><span></span></div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    overflow: hidden;
    background: rgb(8 6 14 / 78%);
    color-scheme: dark;
    animation: dim 400ms ease-out;
    pointer-events: none;
  }

  /* Drawn small and scaled up, so that turning it is cheap. */
  span {
    width: 40cqmax;
    height: 40cqmax;
    background: repeating-conic-gradient(transparent 0deg, var(--ray) 7.5deg, transparent 15deg);
    opacity: 0.55;
    mask-image: radial-gradient(closest-side, black 15%, transparent);
    transform: scale(3.5);
    animation: stream 4s ease-out;
  }

  @keyframes dim {
    from {
      opacity: 0;
    }
  }

  @keyframes stream {
    from {
      transform: rotate(-40deg) scale(1.5);
    }
  }
</style>
