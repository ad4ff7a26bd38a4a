<!-- The board that is on the table, whichever that is. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Board from './Board.svelte';

  const props: Omit<ComponentProps<typeof Board>, 'open'> = $props();
  const room = getRoom();
</script>

{#each room.view.board ? [room.view.board] : [] as open (open.id)}
  <Board {open} {...props} />
{/each}
