<script lang="ts">
  import type { RoomClient, RoomSeen } from '@open-stakes/client';
  import { untrack, type Snippet } from 'svelte';
  import { Room, setRoom } from './room.svelte.ts';

  interface Props {
    client: RoomClient;
    seen: RoomSeen;
    children: Snippet;
  }

  const { client, seen, children }: Props = $props();
  setRoom(untrack(() => new Room(client, seen)));

  function wakeIfVisible() {
    if (!document.hidden) client.wake();
  }
</script>

<!-- A socket can look alive for a long while after sleep or a change of network. -->
<svelte:window ononline={wakeIfVisible} onoffline={wakeIfVisible} onpageshow={wakeIfVisible} />
<svelte:document onvisibilitychange={wakeIfVisible} />

{@render children()}
