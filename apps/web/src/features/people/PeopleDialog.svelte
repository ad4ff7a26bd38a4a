<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import { notificationsOn, setNotifications } from './notifications.ts';
  import OwnLink from './OwnLink.svelte';
  import Part from './Part.svelte';
  import RenameField from './RenameField.svelte';
  import SeatRow from './SeatRow.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const watching = $derived(room.presence.watching);

  async function askForNotifications(on: boolean) {
    const problem = await setNotifications(on);
    if (problem) toasts.say(problem);
  }
</script>

<Dialog title="People and seats" {onclose}>
  <Part title={watching > 0 ? `At the table · ${watching} watching` : 'At the table'}>
    <ul class="bare-list">
      {#each room.view.seats as seat (seat.id)}<SeatRow {seat} />{/each}
    </ul>
  </Part>

  {#if room.actor}
    {const { seat, name } = $derived(room.actor)}
    <Part title="Your seat">
      <RenameField
        label="Your name"
        current={name}
        command={(name) => ({ type: 'seat.rename', seat, name })}
      />
      <Checkbox
        label="Notify me of my move, a whisper or a mention"
        hint="While the room is open and you are looking elsewhere."
        checked={notificationsOn()}
        onchange={askForNotifications}
      />
    </Part>
    <Part title="Another device"><OwnLink actor={room.actor} /></Part>
  {/if}

  {#if room.isGm}
    <Part title="The room">
      <RenameField
        label="Title"
        current={room.view.title}
        command={(title) => ({ type: 'room.rename', title })}
      />
    </Part>
  {/if}
</Dialog>
