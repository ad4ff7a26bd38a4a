<script lang="ts">
  import type { Character } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import TextField from '../../ui/TextField.svelte';
  import PortraitPicker from '../pictures/PortraitPicker.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import SwapDice from '../../games/tic/sheet/SwapDice.svelte';

  const { character, onclose }: { character: Character; onclose: () => void } = $props();
  const room = getRoom();

  let name = $state(untrack(() => character.name));
  const { id, retired } = $derived(character);
</script>

<Dialog title={character.name} {onclose}>
  {#if room.isGm}
    <Lazy load={() => import('./CharacterRulings.svelte')} props={{ character }} />
  {/if}

  <div class="row naming">
    <TextField label="Name" bind:value={name} />
    <CommandButton
      command={{ type: 'cast.rename', character: id, name }}
      whyNot={name === character.name ? 'Type a new name first.' : undefined}
    >
      Rename
    </CommandButton>
  </div>
  <PortraitPicker {character} />

  {#if room.isGm || !character.sheet.hasRolled}
    <Disclosure summary="Swap two dice"><SwapDice {character} /></Disclosure>
  {/if}

  {#snippet actions()}
    <CommandButton
      variant={retired ? 'plain' : 'danger'}
      command={{ type: 'cast.retire', character: id, retired: !retired }}
    >
      {retired ? 'Bring back' : 'Retire this character'}
    </CommandButton>
  {/snippet}
</Dialog>

<style>
  .naming {
    align-items: end;
  }
</style>
