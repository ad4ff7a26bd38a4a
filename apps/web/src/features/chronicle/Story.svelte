<!-- One page of a game session. Only that page is ever held, however long the campaign is. -->
<script lang="ts">
  import { chroniclePage } from '@open-stakes/protocol';
  import { episodesOf, sceneHeadingOf } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Fetched } from '../files/fetched.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import type { Bookmark } from './bookmark.ts';
  import Episode from './Episode.svelte';
  import { isKeptBack, upToDate } from './live.ts';

  const { bookmark, ongo }: { bookmark: Bookmark; ongo: (next: Bookmark) => void } = $props();
  const room = getRoom();

  let revision = $state(0);
  const fetched = new Fetched(room, chroniclePage, () => {
    const { session, beside } = bookmark;
    const query = beside ? `${beside.side}=${beside.entry}` : `session=${session}`;
    return { path: `chronicle?${query}`, revision: revision + room.olderChanges };
  });
  const page = $derived(fetched.value);

  /** The last page of a game session grows as the session is played. */
  const entries = $derived.by(() => {
    if (!page) return [];
    const last = room.feed.findIndex(({ id }) => id === page.entries.at(-1)?.id);
    const goesOn = !page.later && (last >= 0 || page.entries.length === 0);
    const since = goesOn ? room.feed.slice(last + 1) : [];
    return [
      ...upToDate(page.entries, room),
      ...since.filter((each) => each.session === page.session),
    ];
  });
  const found = $derived(bookmark.beside?.side === 'at' ? bookmark.beside.entry : undefined);
  const readable = $derived(entries.filter((entry) => !isKeptBack(entry, room)));
  const episodes = $derived(episodesOf(readable, found));

  function headingOf(scene: string | null): string {
    if (scene === null) return sceneHeadingOf(null, '');
    const running = room.game.scene?.id === scene ? room.game.scene : null;
    const ending = room.feed.findLast(
      (each) => each.scene === scene && each.body.kind === 'scene.ended' && !each.mark,
    )?.body;
    const ended = ending?.kind === 'scene.ended' ? ending : null;
    return sceneHeadingOf(scene, (running ?? ended)?.title ?? page?.titles[scene]);
  }

  function turn(side: 'before' | 'after') {
    const entry = entries.at(side === 'before' ? 0 : -1)?.id;
    if (entry) ongo({ session: bookmark.session, beside: { side, entry } });
  }
</script>

<FetchStatus {fetched} />
{#if page}
  {#if page.earlier}<Button onclick={() => turn('before')}>Earlier in this session</Button>{/if}
  {#each episodes as episode, index (episode.id)}
    <Episode
      heading={episode.scene === null && index === 0 ? '' : headingOf(episode.scene)}
      entries={episode.entries}
      {found}
      onstar={() => revision++}
    />
  {:else}
    <p class="hint">Nothing has happened yet. The story is written here as you play it.</p>
  {/each}
  {#if page.later}
    <Button onclick={() => turn('after')}>Later in this session</Button>
  {:else if page.session < room.game.session}
    <Button onclick={() => ongo({ session: page.session + 1 })}>
      On to session {page.session + 1}
    </Button>
  {/if}
{/if}
