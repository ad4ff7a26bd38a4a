<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';
  import EntryList from '../chronicle/EntryList.svelte';
  import SearchForm from '../chronicle/SearchForm.svelte';
  import SearchResults from '../chronicle/SearchResults.svelte';

  interface Props {
    spares: readonly FeedEntry[];
    offers: (entry: FeedEntry) => boolean;
    onchoose: (entry: FeedEntry) => void;
  }

  const { spares, offers, onchoose }: Props = $props();

  let q = $state('');
</script>

<div class="row"><SearchForm onsearch={(words) => (q = words)} /></div>
{#if q}
  {#key q}<SearchResults query={{ q, as: 'spectator' }} {offers} {onchoose} />{/key}
{:else}
  <EntryList label="Other moments" entries={spares.filter(offers)} {onchoose} />
{/if}
