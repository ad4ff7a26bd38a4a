<script lang="ts">
  import { BOUNDARY_KINDS } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import BoundaryList from './BoundaryList.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Lines and veils" {onclose}>
  <p class="hint">
    Anyone can add to these lists at any time. Nobody is told who wrote what, not even the GM, and
    spectators never see them. To stop something that is happening now, press Pause.
  </p>
  {#each BOUNDARY_KINDS as kind (kind)}<BoundaryList {kind} />{/each}
</Dialog>
