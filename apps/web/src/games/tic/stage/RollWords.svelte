<!-- Under a roll, the GM writes what came of it, and its player can still say what it was for. -->
<script lang="ts">
  import type { FeedEntry } from '@open-stakes/rules';
  import { onDestroy } from 'svelte';
  import { wordsOfEntry } from '../../../room/purpose/words.svelte.ts';
  import WordsField from '../../../room/purpose/WordsField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { toasts } from '../../../ui/toasts.svelte.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  const words = wordsOfEntry(room, () => entry);
  const { draft } = words;

  onDestroy(() => {
    if (!draft.hasChanges || draft.isSaving) return;
    toasts.say('Your unfinished line is kept. The pencil on that roll in the feed opens it.');
  });
</script>

{#if room.isGm}
  <div class="row"><WordsField {words} field="result" label="What came of it?" /></div>
{:else if draft.stored.intent === '' || draft.hasChanges}
  <div class="row"><WordsField {words} field="intent" label="What was it for?" /></div>
{/if}

<style>
  div {
    width: min(100%, 28rem);
  }
</style>
