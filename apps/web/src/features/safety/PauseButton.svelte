<!-- It looks the same before and after a press: people can see each other's screens. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { pausing } from './pausing.svelte.ts';

  const room = getRoom();

  function pause({ currentTarget }: MouseEvent) {
    // A focus ring would give the person away. The Tab key still goes on from here.
    if (currentTarget instanceof HTMLElement) currentTarget.blur();
    // Waiting for the answer would make the button look busy.
    void pausing.press(room);
  }
</script>

<span>
  <Button
    variant="quiet"
    icon={Hand}
    title="The X-card: stops the game at once. Nobody is told who pressed it."
    onclick={pause}
  >
    Pause
  </Button>
</span>

<style>
  span {
    display: contents;
  }

  span > :global(button.button) {
    flex: none;
  }

  /* A mouse rests where it clicked, and a touch screen keeps hovering over the last tap. */
  span > :global(button.button:hover) {
    background: none;
    color: var(--text-soft);
  }
</style>
