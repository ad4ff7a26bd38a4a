<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import OverlayLink from '../audience/OverlayLink.svelte';
  import TvLinks from '../audience/TvLinks.svelte';
  import OwnLink from './OwnLink.svelte';
  import Part from './Part.svelte';
  import Reach from './Reach.svelte';
  import SharedLink from './SharedLink.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const type = 'room.setAccess';
  const { access, gm } = $derived(room.view);
  const watching = $derived(room.presence.watching);
</script>

<Dialog title="Invite" {onclose}>
  {#if gm && room.actor}
    <Reach />
    <Part title="Players">
      <SharedLink kind="player" key={gm.links.player} />
      <Checkbox
        label="Lock the room to new players"
        checked={access.locked}
        onchange={(locked) => room.send({ type, locked })}
      />
    </Part>

    <Part title={watching > 0 ? `Spectators · ${watching} watching` : 'Spectators'}>
      <SharedLink kind="spectator" key={gm.links.spectator} />
      <div>
        <Checkbox
          label="Close the room to spectators"
          checked={!access.spectatorsAllowed}
          onchange={(closed) => room.send({ type, spectatorsAllowed: !closed })}
        />
        <Checkbox
          label="Keep out-of-character chat from spectators"
          hint="What is said while this is on is never sent to them."
          checked={!access.spectatorsSeeTableTalk}
          onchange={(kept) => room.send({ type, spectatorsSeeTableTalk: !kept })}
        />
      </div>
      <div><TvLinks /><OverlayLink /></div>
    </Part>

    <Part title="For you alone"><OwnLink actor={room.actor} /></Part>
  {:else}
    <p>Only a GM can invite people.</p>
  {/if}
</Dialog>
