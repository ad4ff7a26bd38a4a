<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { reachOf } from '../joining/address.svelte.ts';
  import { linkWith } from './links.ts';
  import { keptMark } from './own-key.ts';
  import SecretLink from './SecretLink.svelte';

  const HINTS = {
    'this-computer': 'It works only on this computer. Invite says how to let others in.',
    'this-network': 'Send it to players on your Wi-Fi. They need only a name.',
    'as-given': 'Send it to your players. They need only a name.',
  };

  const { alone }: { alone: boolean } = $props();
  const room = getRoom();

  const kept = keptMark(room);
  let showing = $state(false);
</script>

{#if alone && room.view.gm}
  <CopyField
    label="Player link"
    value={linkWith(room, room.view.gm.links.player)}
    hint={HINTS[reachOf(room)]}
  />
{/if}

{#if room.actor?.owner && (kept.value === '' || showing)}
  <div class="plea">
    <p class="hint">Keep your GM link safe. If this browser forgets you, it is your way back.</p>
    <Button small icon={KeyRound} onclick={() => (showing = true)}>Show GM link</Button>
  </div>
{/if}

{#if showing}
  <Dialog title="Keep your GM link" onclose={() => (showing = false)}>
    <p>There are no accounts, so this link is your key to the room. Put it with your passwords.</p>
    <SecretLink
      label="GM link"
      key={room.client.link.key}
      hint="Whoever has it runs this room and sees its secrets."
      oncopy={() => (kept.value = 'yes')}
    />
  </Dialog>
{/if}

<style>
  .plea {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    text-align: start;
    text-wrap: pretty;
  }
</style>
