<!-- The scene's picture, as bright as it was made. Text stands on plates of its own. -->
<script lang="ts">
  import Picture from '../pictures/Picture.svelte';

  const { image }: { image: string | null | undefined } = $props();
</script>

{#if image}
  <div><Picture {image} alt="" /></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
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
