<script lang="ts">
  import { pipRollOf, tellEntry, traitsOf, type FeedEntry } from '@open-stakes/rules';
  import EntryWords from '../../room/EntryWords.svelte';
  import Coin from './Coin.svelte';
  import RolledDice from './RolledDice.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);

  const ACCENTS = { threat: 'var(--bad)', bargain: 'var(--caution)', action: null };
  const { tone, divides } = $derived(traitsOf(body));
  const accent = $derived(tone && ACCENTS[tone]);
</script>

{#if divides}
  {const { headline, details = [] } = $derived(tellEntry(entry))}
  <p class="eyebrow divider">{headline}</p>
  {#each details as detail, index (index)}<p class="hint typed">{detail}</p>{/each}
{:else}
  <div class={['line', { accent }]} style:border-color={accent}>
    <div class="words"><EntryWords {entry} /></div>
    {#if body.kind === 'pips.rolled'}
      <RolledDice roll={pipRollOf(body.dice)} size="1.375rem" />
    {:else if body.kind === 'pips.coin'}
      <Coin dice={body.dice} />
    {/if}
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .accent {
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid;
  }

  .divider {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .divider::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
