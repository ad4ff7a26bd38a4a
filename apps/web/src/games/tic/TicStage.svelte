<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import type { StageProps } from '../game.ts';

  const props: StageProps = $props();
  const { moment } = $derived(props);

  // Fetched as a scene opens, so that it is there before the first die.
  const mayRoll = $derived(moment.scene !== null || moment.kind !== 'free-play');
</script>

{#if mayRoll}<Lazy load={() => import('./stage/Confrontations.svelte')} props={{ ...props }} />{/if}
