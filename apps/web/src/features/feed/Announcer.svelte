<script lang="ts">
  import { wordsFor, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const KEPT_ANNOUNCEMENTS = 5;

  const room = getRoom();
  let announcements = $state.raw<{ id: string; text: string }[]>([]);

  function announce(entries: readonly FeedEntry[]) {
    const added = entries.map((entry) => ({ id: entry.id, text: wordsFor(entry).headline }));
    announcements = [...announcements, ...added].slice(-KEPT_ANNOUNCEMENTS);
  }

  $effect(() => room.onReveal(announce));

  // What was removed, withdrawn or edited away must not linger here.
  const gone = $derived(
    room.feed.filter(({ mark, editedAt }) => mark === 'removed' || mark === 'undone' || editedAt),
  );
  const spoken = $derived(announcements.filter(({ id }) => !gone.some((entry) => entry.id === id)));
</script>

<!-- The page's one voice for screen readers. History and reconnections stay silent. -->
<div class="visually-hidden" aria-live="polite" aria-relevant="additions" data-announcer>
  {#each spoken as { id, text } (id)}<p>{text}</p>{/each}
  {#if room.myMove}<p>Your move.</p>{/if}
</div>
