<!-- Lets the GM play a character's hand. The feed says that they did. -->
<script lang="ts">
  import { byId, callFor, isInPlay, type Call } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import TicHand from '../TicHand.svelte';

  const { call, onclose }: { call: Call; onclose: () => void } = $props();
  const room = getRoom();

  const cast = $derived(
    room.game.characters.filter((each) => isInPlay(each) || call.characters.includes(each.id)),
  );
  let chosen = $state(untrack(firstAwaited));
  const character = $derived(byId(cast, chosen));

  function firstAwaited(): string | null {
    const awaited = room.waitingOn.map(({ character }) => character);
    const answering = awaited.find((id) => id !== null && callFor(room.game, id) === call);
    return answering ?? call.attempts[0]?.lead.character ?? cast[0]?.id ?? null;
  }

  // The dialog would hide the dice as they land.
  $effect(() => {
    if (room.rolling.length > 0) onclose();
  });
</script>

<Dialog title="Act for a player" shape="wide" {onclose}>
  <Segmented
    label="Character"
    hideLabel
    options={cast.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={chosen}
  />
  <div class="hand">
    {#if character}{#key character.id}<TicHand {character} />{/key}{/if}
  </div>
</Dialog>

<style>
  .hand {
    container: dock / inline-size;
  }
</style>
