<script lang="ts">
  import CopyField from '../../ui/CopyField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { reachOf } from '../joining/address.svelte.ts';
  import { linkWith } from './links.ts';

  const HINTS = {
    'this-computer': 'It works only on this computer. Invite says how to let others in.',
    'this-network': 'Send it to players on your Wi-Fi. They need only a name.',
    'as-given': 'Send it to your players. They need only a name.',
  };

  const room = getRoom();
</script>

{#if room.view.gm}
  <CopyField
    label="Player link"
    value={linkWith(room, room.view.gm.links.player)}
    hint={HINTS[reachOf(room)]}
  />
{/if}
