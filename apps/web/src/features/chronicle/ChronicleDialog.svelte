<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Star from '@lucide/svelte/icons/star';
  import type { SearchQuery } from '@open-stakes/protocol';
  import { isChronicled, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { Bookmark } from './bookmark.ts';
  import SearchForm from './SearchForm.svelte';
  import SearchResults from './SearchResults.svelte';
  import Story from './Story.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  // A game session that has not begun has nothing to read yet.
  const latest = room.feed.findLast(isChronicled)?.session ?? room.game.session;
  let bookmark = $state.raw<Bookmark>({ session: latest });
  let query = $state.raw<SearchQuery | null>(null);
  let showsResults = $state(false);
  let chosen = $state<string>();

  const options = $derived(
    Array.from({ length: room.game.session }, (_, index) => ({
      value: index + 1,
      label: `Session ${index + 1}`,
    })),
  );
  const showsStars = $derived(showsResults && query?.starred !== undefined);

  function ask(next: SearchQuery | null) {
    query = next;
    chosen = undefined;
    showsResults = next !== null;
  }

  function go(next: Bookmark) {
    bookmark = next;
    showsResults = false;
  }

  function jump({ id, session }: FeedEntry) {
    chosen = id;
    go({ session, beside: { side: 'at', entry: id } });
  }
</script>

<Dialog title="Chronicle" shape="full" {onclose}>
  <div class="tools row">
    <SearchForm onsearch={(q) => ask(q ? { q } : null)} />
    {#if !showsResults}<Select
        label="Game session"
        hideLabel
        {options}
        bind:value={() => bookmark.session, (session) => go({ session })}
      />{/if}
    <Button
      icon={Star}
      aria-label="Starred moments"
      aria-pressed={showsStars}
      onclick={() => ask(showsStars ? null : { starred: 'true' })}
    />
    <Button icon={Rewind} onclick={() => (room.panel = 'previously')}>Previously on</Button>
    {#if query}
      <Button variant="quiet" icon={ArrowLeft} onclick={() => (showsResults = !showsResults)}>
        {showsResults ? 'Story' : 'Results'}
      </Button>
    {/if}
  </div>

  {#if query}
    <div class="page stack" hidden={!showsResults}>
      {#key query}<SearchResults
          {query}
          resumeAt={showsResults ? chosen : undefined}
          onchoose={jump}
        />{/key}
    </div>
  {/if}
  {#if !showsResults}
    <div class="page stack">
      {#key bookmark}<Story {bookmark} ongo={go} />{/key}
    </div>
  {/if}
</Dialog>

<style>
  .tools,
  .page {
    width: min(44rem, 100%);
    margin-inline: auto;
  }

  @media (height >= 30rem) {
    .tools {
      position: sticky;
      top: calc(-1 * var(--space-4));
      z-index: 2;
      box-sizing: content-box;
      align-self: center;
      margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-2));
      padding: var(--space-3) var(--space-2);
      background: var(--surface);
    }
  }
</style>
