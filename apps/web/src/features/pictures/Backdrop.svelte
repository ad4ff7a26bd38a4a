<!-- The scene's picture, dimmed like a backcloth. It covers the nearest positioned ancestor. -->
<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Picture from './Picture.svelte';

  const room = getRoom();
  const image = $derived(room.game.scene?.picture);
</script>

{#if image}
  <div><Picture {image} alt="" /></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    /* Faint enough that soft text keeps its contrast over the brightest or darkest picture. */
    opacity: 0.24;
    mask-image: radial-gradient(120% 110% at 50% 35%, black 40%, transparent 85%);
    pointer-events: none;
  }

  div :global(img) {
    height: 100%;
    max-height: none;
    border-radius: 0;
    animation: lights-up 900ms ease-out;
  }

  @keyframes lights-up {
    from {
      opacity: 0;
    }
  }
</style>
