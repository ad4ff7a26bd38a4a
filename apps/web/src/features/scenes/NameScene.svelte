<!-- The pencil with which a GM names a scene that has ended. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const { entry, title }: { entry: string; title: string } = $props();

  let open = $state(false);
</script>

<Button
  variant="quiet"
  small
  icon={Pencil}
  aria-label="Name the scene"
  onclick={() => (open = true)}
/>
{#if open}
  <Lazy
    load={() => import('./NameSceneDialog.svelte')}
    props={{ entry, title, onclose: () => (open = false) }}
  />
{/if}
