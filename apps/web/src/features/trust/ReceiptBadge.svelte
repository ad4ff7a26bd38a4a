<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';

  const { entry }: { entry: FeedEntry } = $props();
</script>

<span hidden>{entry.id}</span>
