<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { wordsFor, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  let asking = $state(false);
</script>

<Button
  class="remove-message"
  variant="quiet"
  small
  icon={Trash}
  aria-label="Remove this message"
  onclick={() => (asking = true)}
/>
{#if asking}
  <Confirm
    title="Remove this message?"
    action="Remove it"
    onconfirm={() => room.send({ type: 'talk.remove', entry: entry.id })}
    onclose={() => (asking = false)}
  >
    <p class="card typed">{wordsFor(entry).headline}</p>
    <p>Its text is erased for everyone, for good. The feed says that a message was removed.</p>
  </Confirm>
{/if}

<style>
  /* A full-size target, centred on the line of text without making it taller. */
  :global(button.remove-message) {
    translate: 0 calc(0.625rem - 50%);
  }
</style>
