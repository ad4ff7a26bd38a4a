<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { StageProps } from '../game.ts';

  const { moment }: StageProps = $props();
  const room = getRoom();
  const scene = $derived(room.game.pips.scene);
</script>

{#if scene && moment.pips}<Lazy
    load={() => import('./stage/Board.svelte')}
    props={{ scene }}
  />{/if}
