<script lang="ts">
  import type { SeatView } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';

  const { seat }: { seat: SeatView } = $props();
  const room = getRoom();

  let asking = $state(false);
  let replacesLink = $state(true);

  async function remove() {
    const { id } = seat;
    // The link is replaced first, or the removed player could rejoin with the old one.
    if (replacesLink) await room.send({ type: 'room.replaceLink', link: 'player' });
    await room.send({ type: 'seat.remove', seat: id });
  }
</script>

<Button small variant="danger" onclick={() => (asking = true)}>Remove</Button>
{#if asking}
  <Confirm
    title="Remove {seat.name}?"
    action="Remove from the table"
    onconfirm={remove}
    onclose={() => (asking = false)}
  >
    <p>They are shut out at once, on every device. Their character stays in the cast.</p>
    <Checkbox
      label="Also replace the player link"
      hint="Otherwise they can join again with it. Everyone else keeps their seat."
      bind:checked={replacesLink}
    />
  </Confirm>
{/if}
