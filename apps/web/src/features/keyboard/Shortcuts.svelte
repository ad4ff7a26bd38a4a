<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { isShortcut, pressControlFor } from './shortcuts.ts';

  const room = getRoom();

  function onkeydown(event: KeyboardEvent) {
    if (!isShortcut(event)) return;
    if (event.key === '?') room.panel = 'keys';
    else if (pressControlFor(event.key)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
