<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { whyNotEdit, whyNotRemove, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import RichText from '../../ui/text/RichText.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import EditMessage from './EditMessage.svelte';

  const { entry, text }: { entry: FeedEntry; text: string } = $props();
  const room = getRoom();

  let open = $state<'edit' | 'remove' | null>(null);
  const close = () => (open = null);
</script>

{#if room.actor && !whyNotRemove(entry, room.actor)}
  {#if !whyNotEdit(entry, room.actor)}
    <Button
      variant="quiet"
      small
      icon={Pencil}
      aria-label="Edit this message"
      onclick={() => (open = 'edit')}
    />
  {/if}
  <Button
    variant="quiet"
    small
    icon={Trash}
    aria-label="Remove this message"
    onclick={() => (open = 'remove')}
  />
{/if}
{#if open === 'edit'}
  <EditMessage entry={entry.id} {text} onclose={close} />
{:else if open === 'remove'}
  <Confirm
    title="Remove this message?"
    action="Remove it"
    onconfirm={() => room.send({ type: 'talk.remove', entry: entry.id })}
    onclose={close}
  >
    <div class="card"><RichText kind="chat" {text} /></div>
    <p>Its text is erased for everyone, for good. The feed says that a message was removed.</p>
  </Confirm>
{/if}
