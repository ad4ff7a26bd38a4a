<script lang="ts">
  import { overlayParts } from '../../features/audience/overlay-parts.ts';
  import Unattended from '../../features/audience/Unattended.svelte';
  import OverlayParts from './OverlayParts.svelte';

  document.documentElement.classList.add('overlaid');
</script>

<svelte:head><title>Overlay · Open Stakes</title></svelte:head>

<Unattended page="overlay"><OverlayParts parts={overlayParts(location.search)} /></Unattended>

<style>
  :global(.overlaid body) {
    background: transparent;
  }
</style>
