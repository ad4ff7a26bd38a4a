<script lang="ts">
  import { untrack } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { sendsText } from './enter-key.ts';

  interface Props {
    entry: string;
    /** What the message says now. */
    text: string;
    onclose: () => void;
  }

  const { entry, text, onclose }: Props = $props();
  const room = getRoom();

  const original = untrack(() => text);
  let edited = $state(original);
  let saving = $state(false);
  const command = $derived({ type: 'talk.edit', entry, text: edited } as const);
  const changedElsewhere = $derived(text !== original && !saving);

  async function save() {
    const close = onclose;
    saving = true;
    const answer = await room.send(command);
    saving = false;
    if (answer.status === 'done') close();
  }

  function saveOnEnter(event: KeyboardEvent) {
    if (!sendsText(event)) return;
    event.preventDefault();
    if (!saving && !changedElsewhere) void save();
  }
</script>

<Dialog title="Edit your message" {onclose}>
  <TextField
    label="Text"
    hint="Its readers will see that it was edited."
    rows={3}
    autofocus
    onkeydown={saveOnEnter}
    bind:value={edited}
  />
  {#if changedElsewhere}
    <p role="alert">Meanwhile it was changed on another device, and now says:</p>
    <p class="card typed">{text}</p>
  {/if}
  {#snippet actions()}
    <Button variant="quiet" onclick={onclose}>Cancel</Button>
    <Button variant="primary" whyNot={room.whyNot(command)} onclick={save}>
      {changedElsewhere ? 'Replace it' : 'Save'}
    </Button>
  {/snippet}
</Dialog>
