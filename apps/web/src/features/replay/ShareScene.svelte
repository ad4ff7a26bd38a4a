<script lang="ts">
  import CopyField from '../../ui/CopyField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { sharedReplayLink } from '../audience/links.ts';
  import { watchNetwork } from '../joining/address.svelte.ts';

  const { scene }: { scene: string } = $props();
  const room = getRoom();
  watchNetwork(room);

  const link = $derived(sharedReplayLink(room, scene));
  const hint = $derived(
    room.view.access.spectatorsAllowed
      ? 'It is a spectator link: whoever has it can also watch this room live.'
      : 'It will not open while the room is closed to spectators.',
  );
</script>

{#if link}
  <CopyField label="Link to this replay" value={link} {hint} />
{:else}
  <p class="hint">Sharing a replay lets people watch the room, so ask the GM for its link.</p>
{/if}
