<script lang="ts">
  import DraftNotices from '../DraftNotices.svelte';
  import type { Draft } from '../draft.svelte.ts';
  import type { Words } from './words.svelte.ts';

  const { draft, onsettled }: { draft: Draft<Words>; onsettled?: () => unknown } = $props();
</script>

<DraftNotices
  {draft}
  {onsettled}
  labels={{ intent: 'What it is for', result: 'What came of it' }}
/>
