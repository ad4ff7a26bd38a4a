<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import CommandButton from '../../room/CommandButton.svelte';
</script>

<CommandButton
  command={{ type: 'safety.pause' }}
  variant="quiet"
  icon={Hand}
  title="The X-card: stops the game at once. Nobody is told who pressed it."
>
  Pause
</CommandButton>
