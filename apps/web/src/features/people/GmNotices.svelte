<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import { watchNetwork } from '../joining/address.svelte.ts';
  import { importMark } from '../joining/known-rooms.ts';
  import ImportedRoom from './ImportedRoom.svelte';
  import KeepGmLink from './KeepGmLink.svelte';
  import SeatRequest from './SeatRequest.svelte';

  const room = getRoom();
  watchNetwork(room);

  const imported = importMark(room.client.link.room);
  const requests = $derived(room.view.gm?.seatRequests ?? []);
</script>

<ImportedRoom mark={imported} />
{#if imported.value !== 'new'}<KeepGmLink />{/if}
{#if requests.length > 0}
  <section aria-label="Asking to come back">
    {#each requests as request (request.id)}<SeatRequest {request} />{/each}
  </section>
{/if}

<style>
  section {
    max-height: 40dvh;
    overflow-y: auto;
  }
</style>
