<!-- Tells of a whisper or a mention while the feed is out of sight. -->
<script lang="ts">
  import AtSign from '@lucide/svelte/icons/at-sign';
  import Ear from '@lucide/svelte/icons/ear';
  import { getRoom } from '../../room/room.svelte.ts';
  import Cue from '../../ui/Cue.svelte';
  import { tellCall } from './calling.ts';
  import type { Unread } from './unread.svelte.ts';

  const { unread }: { unread: Unread } = $props();
  const room = getRoom();

  let dismissed = $state<string>();
  const calls = $derived(unread.calls);
  const call = $derived(calls.at(-1));

  function read() {
    unread.sought = call?.id ?? null;
    room.pane = 'feed';
  }
</script>

{#if call && call.id !== dismissed}
  {const Sign = $derived(call.body.kind === 'talk.whisper' ? Ear : AtSign)}
  <Cue
    label="For you"
    accent="var(--chaos)"
    verb="Read"
    onfollow={read}
    ondismiss={() => (dismissed = call.id)}
  >
    {#snippet sign()}<Sign size={18} />{/snippet}
    <bdi>{tellCall(call)}</bdi>
    {#if calls.length > 1}<small>+{calls.length - 1}</small>{/if}
  </Cue>
{/if}
