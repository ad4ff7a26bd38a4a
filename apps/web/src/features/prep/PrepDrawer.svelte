<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="PrepDrawer" {onclose}><p></p></Dialog>
