<!-- Under a mouse it shows only once starred, or while its `article` is pointed at. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { hasStarred, listOf, whyNotStar, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { entry, onchange }: { entry: FeedEntry; onchange?: (() => void) | undefined } = $props();
  const room = getRoom();

  const mine = $derived(hasStarred(entry, room.seat));
  const names = $derived(entry.stars?.map(({ name }) => name) ?? []);
  const credit = $derived(names.length > 0 ? `Starred by ${listOf(names)}` : 'Star this moment');

  async function toggle() {
    await room.send({ type: 'feed.star', entry: entry.id, starred: !mine });
    onchange?.();
  }
</script>

{#if !whyNotStar(entry)}
  <span class={['stars', { starred: names.length > 0, mine }]}>
    {#if room.actor}
      <Button
        variant="quiet"
        small
        icon={Star}
        aria-label="Star this moment"
        aria-pressed={mine}
        title={credit}
        onclick={toggle}
      />
    {:else if names.length > 0}
      <span role="img" aria-label={credit} title={credit}>
        <Star size={16} aria-hidden="true" />
      </span>
    {/if}
    {#if names.length > 1}<span class="count" title={credit}>{names.length}</span>{/if}
  </span>
{/if}

<style>
  .stars {
    display: inline-flex;
    flex: none;
    align-items: center;
  }

  .stars :global(.button.quiet) {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }

  [role='img'] {
    display: flex;
    padding-inline: var(--space-2);
  }

  .starred :global(svg) {
    color: var(--gold);
  }

  .mine :global(svg),
  [role='img'] :global(svg) {
    fill: currentColor;
  }

  .count {
    margin-inline: calc(-1 * var(--space-2)) var(--space-2);
    color: var(--gold);
    font: var(--text-xs) var(--font-plain);
  }

  @media (hover: hover) {
    :global(article:not(:hover, :focus-within)) .stars:not(.starred) {
      opacity: 0;
    }
  }
</style>
