<script lang="ts">
  import { pipRollOf, tellEntry, tellingOf, traitsOf, type FeedEntry } from '@open-stakes/rules';
  import EntryWords from '../../room/EntryWords.svelte';
  import Coin from './Coin.svelte';
  import RolledDice from './RolledDice.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
  const { headline, details = [] } = $derived(tellEntry(entry));
</script>

{#snippet hints()}
  {#each details as detail, index (index)}<p class="hint typed">{detail}</p>{/each}
{/snippet}

{#if traitsOf(body).divides}
  <p class="eyebrow divider">{headline}</p>
  {@render hints()}
{:else if body.kind === 'pips.rolled'}
  <p class="visually-hidden">{headline}</p>
  <div class="line rolled" aria-hidden="true">
    <bdi>{tellingOf(entry).nameOf(body.who)}</bdi>
    <RolledDice roll={pipRollOf(body.dice)} size="1.25rem" />
  </div>
  {@render hints()}
{:else if body.kind === 'pips.coin'}
  <div class="line"><EntryWords {entry} /><Coin dice={body.dice} /></div>
{:else}
  <EntryWords {entry} />
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
  }

  .rolled {
    flex-wrap: wrap;
  }

  bdi,
  .hint {
    font-size: var(--text-xs);
  }

  bdi {
    font-weight: 600;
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
