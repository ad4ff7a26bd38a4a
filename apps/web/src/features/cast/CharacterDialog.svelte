<script lang="ts">
  import { hasSeenPlay, type Character } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Form from '../../ui/Form.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import TextField from '../../ui/TextField.svelte';
  import PortraitPicker from '../pictures/PortraitPicker.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { Draft } from '../../room/draft.svelte.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import SwapDice from '../../games/tic/sheet/SwapDice.svelte';
  import IdentityFields from './IdentityFields.svelte';

  const { character, onclose }: { character: Character; onclose: () => void } = $props();
  const room = getRoom();

  const draft = new Draft(() => ({ name: character.name }));
  const { name } = $derived(draft.values);
  const { id, retired } = $derived(character);
</script>

<Dialog title={character.name} {onclose}>
  {#if room.isGm}
    <Lazy load={() => import('./CharacterRulings.svelte')} props={{ character }} />
  {/if}

  <DraftNotices {draft} labels={{ name: 'Name' }} />
  <div class="row naming">
    <Form>
      <TextField label="Name" bind:value={() => name, (typed) => draft.change({ name: typed })} />
      <CommandButton
        type="submit"
        command={{ type: 'cast.rename', character: id, name, replaces: draft.replaces }}
        whyNot={draft.hasChanges ? draft.whyNotSave : 'Type a new name first.'}
        ondone={draft.clearing()}
      >
        Rename
      </CommandButton>
    </Form>
  </div>
  <PortraitPicker {character} />
  <IdentityFields {character} />

  {#if room.isGm || !hasSeenPlay(character.sheet)}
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
