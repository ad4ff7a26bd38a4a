<script lang="ts">
  import { discordStatus } from '@open-stakes/protocol';
  import { DISCORD_STATES } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Fetched } from '../files/fetched.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import Channel from './Channel.svelte';
  import OwnId from './OwnId.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const { discord, access } = $derived(room.view);

  const status = new Fetched(room, discordStatus, () => ({
    path: 'discord',
    revision: DISCORD_STATES.indexOf(discord),
  }));
  const available = $derived(status.value?.available ?? false);
  const hasId = $derived(status.value?.hasId ?? false);
  const onsaved = () => status.load();

  const STANDINGS = {
    off: 'Post the game to a channel of your group, and ping players there when they are away.',
    dead: 'Discord no longer accepts posts from this room. The webhook or its channel may have been deleted.',
    story: 'The story and rolls are posted to a Discord channel.',
    moves: 'A Discord channel is told whose move it is.',
  };
  const standing = $derived.by(() => {
    if (!available) {
      return 'The host of this server has turned Discord off, so nothing is posted.';
    }
    if (!access.spectatorsAllowed) {
      return 'Nothing is posted while the room is closed to spectators.';
    }
    if (status.value?.failing) return 'Discord did not take the latest post. Posting carries on.';
    return STANDINGS[discord];
  });
</script>

<Dialog title="Discord" {onclose}>
  <FetchStatus fetched={status} />
  {#if status.value}
    <p role="status">{standing}</p>
    {#if available}
      <p class="hint">
        Only what a spectator may read is posted, and never a whisper or a spoiler. Removing,
        editing or undoing something here does not remove it from Discord.
      </p>
    {/if}
    {#if room.isGm}<Channel {available} {onsaved} />{/if}
    {#if discord !== 'off' && (available || hasId)}<OwnId {hasId} {onsaved} />{/if}
  {/if}
</Dialog>
