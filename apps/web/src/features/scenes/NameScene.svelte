<!-- Lets a GM name a scene that has ended. With `children`, the button has those words. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const { entry, title, children }: { entry: string; title: string; children?: Snippet } = $props();

  let open = $state(false);
</script>

<Button
  variant={children ? 'plain' : 'quiet'}
  small
  icon={Pencil}
  aria-label={children ? undefined : 'Name the scene'}
  onclick={() => (open = true)}
  {children}
/>
{#if open}
  <Lazy
    load={() => import('./NameSceneDialog.svelte')}
    props={{ entry, title, onclose: () => (open = false) }}
  />
{/if}
