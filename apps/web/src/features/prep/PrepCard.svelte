<script lang="ts">
  import type { BodyIn, FeedEntry } from '@open-stakes/rules';
  import EntryWords from '../feed/EntryWords.svelte';

  const { entry, body }: { entry: FeedEntry; body: BodyIn<'prep'> } = $props();
</script>

<EntryWords entry={{ ...entry, body }} />
