<!-- A few lines of an entry in plain words, with what was searched for marked. -->
<script lang="ts">
  import { patternOf, plainText, taleOf, wordsFor, type FeedEntry } from '@open-stakes/rules';

  const { entry, words = [] }: { entry: FeedEntry; words?: readonly string[] } = $props();

  const LEAD_IN = 60;
  const LENGTH = 240;

  const pattern = $derived(new RegExp(`(${words.map(patternOf).join('|')})`, 'iu'));
  const text = $derived.by(() => {
    const wordings = [taleOf(entry, plainText), wordsFor(entry)]
      .filter((told) => told !== null)
      .map(({ headline, details = [] }) => [headline, ...details].filter(Boolean).join(' · '));
    const whole = wordings.find((wording) => pattern.test(wording)) ?? wordings[0] ?? '';
    const match = whole.search(pattern);
    const start = match > LENGTH - LEAD_IN ? match - LEAD_IN : 0;
    const ending = start + LENGTH < whole.length ? '…' : '';
    return (start > 0 ? '…' : '') + whole.slice(start, start + LENGTH) + ending;
  });
  /** Every second part is a match. */
  const parts = $derived(words.length > 0 ? text.split(pattern) : [text]);
</script>

<span class="typed">
  {#each parts as part, index (index)}
    {#if index % 2 === 1}<mark>{part}</mark>{:else}{part}{/if}
  {/each}
</span>

<style>
  span {
    white-space: normal;
  }

  mark {
    border-radius: 0.2em;
    background: var(--gold-fill);
    color: var(--on-gold);
  }
</style>
