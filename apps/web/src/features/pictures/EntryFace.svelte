<!-- The face of the NPC who enters or speaks in an entry. -->
<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';
  import Portrait from './Portrait.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
</script>

{#if 'portrait' in body && body.portrait}
  <Portrait character={{ id: entry.id, name: '' }} portrait={body.portrait} plain />
{/if}
