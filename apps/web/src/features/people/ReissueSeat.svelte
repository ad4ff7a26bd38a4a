<script lang="ts">
  import { newSeatKey } from '@open-stakes/client';
  import { hashKey, type SeatView } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import SecretLink from './SecretLink.svelte';

  const { seat }: { seat: SeatView } = $props();
  const room = getRoom();

  let open = $state(false);
  /** Only this dialog ever holds it: the server is sent its hash. */
  let issuedKey = $state<string | null>(null);

  async function issue() {
    const key = newSeatKey();
    const answer = await room.send({
      type: 'seat.replaceKey',
      seat: seat.id,
      keyHash: hashKey(key),
    });
    if (answer.status === 'done') issuedKey = key;
  }

  function close() {
    open = false;
    issuedKey = null;
  }
</script>

<Button small onclick={() => (open = true)}>New seat link</Button>
{#if open}
  <Dialog title="A new seat link for {seat.name}" onclose={close}>
    {#if issuedKey}
      <SecretLink
        label="New seat link"
        key={issuedKey}
        hint="Send it to them alone. It is shown only this once."
      />
    {:else}
      <p>
        For someone who has lost their device or their link. They keep their seat and character,
        their old link stops working at once, and the table is told.
      </p>
    {/if}
    {#snippet actions()}
      <Button variant="primary" onclick={issuedKey ? close : issue}>
        {issuedKey ? 'Done' : 'Make the link'}
      </Button>
    {/snippet}
  </Dialog>
{/if}
