<script lang="ts">
  import { byId, declarationLine, isMessage, tellEntry, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import { textReader } from '../../ui/text/reader.svelte.ts';

  const KEPT_ANNOUNCEMENTS = 5;

  const room = getRoom();
  let announcements = $state.raw<FeedEntry[]>([]);

  function announce(entries: readonly FeedEntry[]) {
    announcements = [...announcements, ...entries].slice(-KEPT_ANNOUNCEMENTS);
  }

  /** A message waits for the parser, or its marks would be read out. */
  function wordsOf(entry: FeedEntry): string | null {
    if (!isMessage(entry.body)) return tellEntry(entry).headline;
    const reader = textReader();
    return reader && tellEntry(entry, reader.plainText).headline;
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
  {#each spoken as entry (entry.id)}
    {const words = $derived(wordsOf(entry))}
    {#if words}<p>{words}</p>{/if}
  {/each}
  {#each room.game.tic.proposals as { id, character, choice, intent } (id)}
    <p>{byId(room.game.characters, character)?.name}: {declarationLine(choice, false, intent)}</p>
  {/each}
  {#if room.myMove}<p>Your move.</p>{/if}
</div>
