<!-- Opens a game session. It goes once it has been read, or the first dice are rolled. -->
<script lang="ts">
  import Rewind from '@lucide/svelte/icons/rewind';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { recalledSession } from './recalled.ts';

  const room = getRoom();
  const recalled = recalledSession(room);

  const { session } = $derived(room.game);
  const isDue = $derived(
    session > 1 &&
      recalled.value !== String(session) &&
      !room.feed.some((entry) => entry.session === session && entry.receipt),
  );

  // A player is done with it on opening it. A GM is done with it only once it has been played.
  $effect(() => {
    if (room.panel === 'previously' && !room.isGm) recalled.value = String(session);
  });
</script>

{#if isDue}
  <div>
    <Button icon={Rewind} onclick={() => (room.panel = 'previously')}>Previously on…</Button>
  </div>
{/if}

<style>
  div {
    text-align: center;
  }

  div :global(.button) {
    border-color: var(--gold);
    border-radius: var(--radius-round);
    color: var(--gold);
    font: italic 600 var(--text-md) var(--font-display);
  }

  /* The moment comes first, and the chronicle still leads to it. */
  :global([data-squeeze~='frame']) div {
    display: none;
  }

  @container stage (height < 12.5rem) {
    div {
      display: none;
    }
  }
</style>
