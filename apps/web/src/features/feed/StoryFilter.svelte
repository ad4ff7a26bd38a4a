<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { storyOnly } from './story-only.ts';

  /** A feed this short needs no filter. */
  const SHORT_FEED = 12;

  const room = getRoom();
</script>

{#if storyOnly.on || room.feed.length > SHORT_FEED}
  <Button
    variant="quiet"
    small
    icon={Feather}
    title="Leave the rules and the bookkeeping out of the feed"
    style="flex: none; font-size: var(--text-xs)"
    aria-pressed={storyOnly.on}
    onclick={() => (storyOnly.on = !storyOnly.on)}
  >
    Story only
  </Button>
{/if}
