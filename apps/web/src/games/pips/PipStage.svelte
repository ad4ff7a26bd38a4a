<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import type { StageProps } from '../game.ts';

  const stage: StageProps = $props();
  const pips = $derived(stage.moment.pips);
</script>

{#if pips}<Lazy load={() => import('./stage/Board.svelte')} props={{ ...stage, pips }} />{/if}
