<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { RoomError } from '@open-stakes/client';
  import { createdRoom, parseLink, whyNotPassword } from '@open-stakes/protocol';
  import { must } from '@open-stakes/rules';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import { openSeat } from './open-seat.ts';
  import FileButton from '../files/FileButton.svelte';
  import { Transfer } from '../files/transfer.svelte.ts';
  import TransferStatus from '../files/TransferStatus.svelte';
  import { upload } from '../files/upload.ts';
  import { importMark } from '../joining/known-rooms.ts';

  const transfer = new Transfer();
  let chosen = $state.raw<File | null>(null);
  let password = $state('');

  function send(file: File) {
    chosen = file;
    return transfer.run(async () => {
      const unsendable = whyNotPassword(password);
      if (unsendable) throw new RoomError(unsendable);
      const destination = { url: `${BASE}api/rooms/import`, token: password };
      const { room, links } = await upload(file, destination, createdRoom, transfer.report);
      importMark(room).value = 'new';
      openSeat(must(parseLink(links.gm)));
    });
  }

  function sendAgain(event: SubmitEvent) {
    event.preventDefault();
    if (chosen) send(chosen);
  }
</script>

<div class="stack">
  <FileButton
    variant="quiet"
    icon={Upload}
    whyNot={transfer.busy ? 'A room is being imported.' : null}
    onfile={send}
  >
    Import a room from a file
  </FileButton>
  <TransferStatus {transfer} label="Importing" />
  {#if transfer.problem?.code === 'password'}
    <form class="row" onsubmit={sendAgain}>
      <input
        type="password"
        aria-label="Host password for the import"
        placeholder="Host password"
        autocomplete="current-password"
        bind:value={password}
      />
      <Button type="submit">Import</Button>
    </form>
  {/if}
</div>

<style>
  div {
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    text-align: center;
  }
</style>
