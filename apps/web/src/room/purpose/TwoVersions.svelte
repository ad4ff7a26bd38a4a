<script lang="ts">
  import DraftNotices from '../DraftNotices.svelte';
  import type { Draft } from '../draft.svelte.ts';
  import type { Words } from './words.svelte.ts';

  const { draft }: { draft: Draft<Words> } = $props();
</script>

<DraftNotices {draft} labels={{ intent: 'What it is for', result: 'What came of it' }} />
