<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { forgetSeat, knownSeatsIn } from '../joining/known-rooms.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Transfer } from '../files/transfer.svelte.ts';
  import TransferStatus from '../files/TransferStatus.svelte';

  const WORD = 'delete';
  const room = getRoom();
  const transfer = new Transfer();

  let asking = $state(false);
  let typed = $state('');

  async function deleteRoom() {
    await room.client.request('', { method: 'DELETE' });
    for (const { key } of knownSeatsIn(room.client.link.room)) forgetSeat(key);
    location.assign(BASE);
  }
</script>

<section class="stack">
  <h3>Delete</h3>
  <p class="hint">Erases the room from this server, for everyone and for good.</p>
  <div class="row">
    <Button variant="danger" icon={Trash} onclick={() => (asking = true)}>Delete this room</Button>
  </div>
</section>

{#if asking}
  <Dialog title="Delete this room?" onclose={() => (asking = false)}>
    <p>
      The cast, prep, pictures, feed and receipts of <strong><bdi>{room.view.title}</bdi></strong>
      will be erased, and its links will stop working. Export it first if you may want it again.
    </p>
    <TextField label={`Type "${WORD}" to confirm`} autofocus bind:value={typed} />
    <TransferStatus {transfer} label="Deleting" />
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>Keep it</Button>
      <Button
        variant="danger"
        whyNot={typed.trim().toLowerCase() === WORD ? null : `Type "${WORD}" first.`}
        onclick={() => transfer.run(deleteRoom)}
      >
        Delete for good
      </Button>
    {/snippet}
  </Dialog>
{/if}
