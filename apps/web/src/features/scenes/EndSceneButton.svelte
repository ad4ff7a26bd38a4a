<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import EndSceneDialog from './EndSceneDialog.svelte';

  const { primary = false }: { primary?: boolean } = $props();
  const room = getRoom();

  /** The scene that the GM asked to end. Its question must not outlive it. */
  let ending = $state<string | undefined>();
  const scene = $derived(room.game.scene);
  $effect(() => {
    if (ending !== scene?.id) ending = undefined;
  });
</script>

<Button
  small={!primary}
  variant={primary ? 'primary' : 'quiet'}
  onclick={() => (ending = scene?.id)}
>
  End scene
</Button>

{#if scene && ending === scene.id}
  <EndSceneDialog {scene} onclose={() => (ending = undefined)} />
{/if}
