<!-- Under a roll, the GM writes what came of it, and its player can still say what it was for. -->
<script lang="ts">
  import { isDeed, purposeOf, type FeedEntry } from '@open-stakes/rules';
  import { onDestroy, untrack } from 'svelte';
  import { wordsOfEntry } from '../../../room/purpose/words.svelte.ts';
  import WordsField from '../../../room/purpose/WordsField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { toasts } from '../../../ui/toasts.svelte.ts';

  interface Props {
    entry: FeedEntry;
    /** The story has moved on, so only a line that has been begun stays. */
    folded: boolean;
    /** Told when a sentence is begun, and when it is entered or left. */
    onwriting: (isWriting: boolean) => void;
  }

  const { entry, folded, onwriting }: Props = $props();
  const room = getRoom();

  const words = wordsOfEntry(room, () => entry);
  const { draft } = words;
  const written = $derived(room.isGm && draft.values.result !== '');
  // A table that says it all aloud is not asked.
  const tableWrites = $derived(
    room.feed.some((each) => isDeed(each) && purposeOf(each.body)?.intent),
  );

  let hasFocus = $state(false);
  const isWriting = $derived(hasFocus && draft.hasChanges);
  $effect(() => {
    if (!isWriting) return;
    untrack(() => onwriting(true));
    return () => onwriting(false);
  });

  onDestroy(() => {
    if (!draft.hasChanges || draft.isSaving) return;
    toasts.say('The stage has moved on. The pencil on that roll in the feed opens your line.');
  });
</script>

<div
  class={['row', { folded, afterthought: !room.isGm, begun: draft.hasChanges, written }]}
  onfocusin={() => (hasFocus = true)}
  onfocusout={() => (hasFocus = false)}
>
  {#if room.isGm}
    <WordsField {words} field="result" label="What came of it?" />
  {:else if (draft.stored.intent === '' && tableWrites) || draft.hasChanges}
    <WordsField {words} field="intent" label="What was it for?" />
  {/if}
</div>

<style>
  div {
    flex: 1 1 9rem;
    max-width: 26rem;
  }

  /* Beside the rulings it shows only a few words, so a sentence takes a line where one is spare. */
  @container stage (height >= 24rem) {
    .written {
      flex-basis: 26rem;
    }
  }

  div :global(input) {
    border-color: var(--line);
  }

  .folded:not(.begun, :focus-within) {
    display: none;
  }

  /* The pencil on the roll in the feed does the same. */
  @container stage (height < 19rem) or ((width < 30rem) and (height < 24rem)) {
    div:not(.begun, :focus-within) {
      display: none;
    }
  }

  @container stage (height < 27rem) {
    .afterthought:not(.begun, :focus-within) {
      display: none;
    }
  }

  @media (pointer: fine) {
    .row :global(input[type]) {
      min-height: 2.125rem;
      padding-block: 0;
    }
  }
</style>
