<script lang="ts">
  import { searchPage, type SearchQuery } from '@open-stakes/protocol';
  import { asRuled, countOf, searchWords, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Fetched } from '../files/fetched.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import EntryList from './EntryList.svelte';
  import { isKeptBack, upToDate } from './live.ts';

  interface Props {
    /** Wrap the component in a `{#key}` of this, since its page number belongs to one query. */
    query: Pick<SearchQuery, 'q' | 'starred' | 'as'>;
    /** The result that the reader comes back to. */
    resumeAt?: string | undefined;
    offers?: (entry: FeedEntry) => boolean;
    onchoose: (entry: FeedEntry) => void;
  }

  const { query, resumeAt, offers = () => true, onchoose }: Props = $props();
  const room = getRoom();

  /** The last entry of each page that has been turned. */
  let turned = $state.raw<string[]>([]);
  const fetched = new Fetched(room, searchPage, () => {
    const given = Object.entries({ ...query, before: turned.at(-1) });
    const fields = given.flatMap(([name, value]) => (value ? [[name, value]] : []));
    return {
      path: `search?${new URLSearchParams(fields).toString()}`,
      revision: room.olderChanges,
    };
  });
  const found = $derived(fetched.value?.entries ?? []);
  const rulings = $derived(fetched.value?.rulings ?? []);
  const ruled = $derived(asRuled(upToDate([...found, ...rulings], room)).slice(0, found.length));
  const entries = $derived(
    ruled.filter((entry) => !entry.mark && !isKeptBack(entry, room) && offers(entry)),
  );
  const older = $derived(fetched.value?.more ? found.at(-1)?.id : undefined);

  const summary = $derived.by(() => {
    if (turned.length > 0) return `Page ${turned.length + 1}, the newest first`;
    if (older) return `The newest ${countOf(entries.length, 'moment')}, with more below`;
    if (entries.length === 1) return '1 moment';
    if (entries.length > 1) return `${entries.length} moments, the newest first`;
    return query.q
      ? 'Nothing holds those words.'
      : 'Nothing is starred yet. Press the star beside a moment worth keeping.';
  });

  let heading = $state<HTMLElement>();

  function turnTo(pages: string[]) {
    turned = pages;
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: 'center' });
  }
</script>

<FetchStatus {fetched} />
<p class="hint" role="status" tabindex="-1" bind:this={heading}>{fetched.value ? summary : ''}</p>
{#if entries.length > 0}
  <EntryList label="Results" {entries} words={searchWords(query.q ?? '')} {resumeAt} {onchoose} />
{/if}
{#if older || turned.length > 0}
  <div class="row">
    {#if turned.length > 0}
      <Button onclick={() => turnTo(turned.slice(0, -1))}>Newer results</Button>
    {/if}
    {#if older && fetched.isCurrent}<Button onclick={() => turnTo([...turned, older])}>
        Older results
      </Button>{/if}
  </div>
{/if}
