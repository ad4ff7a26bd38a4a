<script lang="ts">
  import { getRoom } from '../room/room.svelte.ts';
  import type { RoomPage } from '../routes.ts';
  import Lazy from '../ui/Lazy.svelte';
  import TableScreen from './table/TableScreen.svelte';

  const { page }: { page: RoomPage } = $props();
  const room = getRoom();
</script>

{#if page.name === 'replay'}
  <Lazy load={() => import('./spectator/ReplayScreen.svelte')} props={{ scene: page.scene }} />
{:else if room.actor}
  <TableScreen />
{:else}
  <Lazy load={() => import('./spectator/SpectatorScreen.svelte')} props={{}} />
{/if}
