<!-- The buttons that change this person's own view of the sheet. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Camera } from './camera.svelte.ts';
  import Tool from './Tool.svelte';

  const ZOOM = 1.5;

  const { camera, listed = false }: { camera: Camera; listed?: boolean } = $props();
</script>

<Tool {listed} label="Zoom in" icon={ZoomIn} data-repeats onclick={() => camera.zoomBy(ZOOM)} />
<Tool
  {listed}
  label="Zoom out"
  icon={ZoomOut}
  data-repeats
  onclick={() => camera.zoomBy(1 / ZOOM)}
/>
<Tool {listed} label="Whole sheet" icon={Maximize} onclick={() => camera.showWhole()} />
