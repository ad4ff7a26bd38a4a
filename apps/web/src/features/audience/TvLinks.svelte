<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { tvLinks } from './links.ts';

  const room = getRoom();
  const links = $derived(tvLinks(room));
</script>

{#if links}
  <Disclosure summary="The stage on a TV">
    <CopyField
      label="TV link for streaming"
      value={links.streaming}
      hint="The whole stage, and only what spectators see. Nobody can join with it."
    />
    <CopyField
      label="TV link for the same room"
      value={links.sameRoom}
      hint="It also holds the player link, so that people can join from the TV with their phones."
      secret
    />
    <Checkbox
      label="Show the joining code on that TV"
      checked={room.view.showsJoinCode}
      onchange={(on) => room.send({ type: 'room.showJoinCode', on })}
    />
  </Disclosure>
{/if}
