<script lang="ts">
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { forgetSeat } from '../joining/known-rooms.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';

  const { seat }: { seat: string } = $props();
  const { client } = getRoom();

  let asking = $state(false);

  async function leave() {
    const answer = await client.send({ type: 'seat.remove', seat });
    // The server can close the connection before its answer comes.
    if (answer.status !== 'done' && answer.code !== 'removed') return toasts.say(answer.message);
    forgetSeat(client.link.key);
    location.assign(BASE);
  }
</script>

<Button small variant="danger" onclick={() => (asking = true)}>Leave the table</Button>
{#if asking}
  <Confirm
    title="Leave for good?"
    action="Leave"
    onconfirm={leave}
    onclose={() => (asking = false)}
  >
    <p>
      Your seat and its link are gone, and your character stays in the cast. To go only for now,
      just close the tab.
    </p>
  </Confirm>
{/if}
