<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { catchCutOffTyping } from './cut-off.ts';
  import { keyOf } from './key-of.ts';
  import { isShortcut, pressControlFor } from './shortcuts.ts';

  const room = getRoom();
  $effect(catchCutOffTyping);

  function onkeydown(event: KeyboardEvent) {
    if (!isShortcut(event)) return;
    const key = keyOf(event);
    if (key === '?') room.panel = 'keys';
    else if (pressControlFor(key)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
