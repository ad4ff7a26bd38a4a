<script lang="ts">
  import { cancelledAs, isTableTalk, taleOf, tellEntry, type FeedEntry } from '@open-stakes/rules';
  import Headline from '../audience/Headline.svelte';
  import StarButton from '../feed/StarButton.svelte';
  import Tale from './Tale.svelte';

  interface Props {
    entry: FeedEntry;
    /** The reader jumped here. */
    found: boolean;
    /** The mechanics are shown, so a roll also gives its dice. */
    unfolded: boolean;
    onstar: () => void;
  }

  const { entry, found, unfolded, onstar }: Props = $props();

  const tale = $derived(taleOf(entry));
  const workings = $derived.by(() => {
    if (tale && !(unfolded && entry.receipt)) return [];
    const { details = [] } = tellEntry(entry);
    return details.filter((detail) => detail !== '' && !tale?.details?.includes(detail));
  });

  function arrive(article: HTMLElement) {
    article.scrollIntoView({ block: 'center' });
    article.focus({ preventScroll: true });
  }
  const arrival = $derived(found && arrive);
</script>

<article class={{ found }} tabindex="-1" {@attach arrival}>
  <div>
    {#if tale}
      <div class={{ tale: !isTableTalk(entry.body) }}><Tale {entry} /></div>
    {:else}
      <Headline {entry} />
    {/if}
    {#each workings as detail, index (index)}<p class="typed">{detail}</p>{/each}
    {#if entry.mark}<p class="eyebrow">{cancelledAs(entry, [])}</p>{/if}
  </div>
  <span class="star"><StarButton {entry} onchange={onstar} /></span>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--target);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0.375rem 0 0.375rem var(--space-2);
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    font-size: var(--text-sm);
    outline: none;
  }

  .tale {
    color: var(--text);
    font: 1.0625rem / 1.5 var(--font-display);
  }

  .found {
    background: var(--glow);
    box-shadow: inset 3px 0 var(--gold);
  }

  .star {
    display: flex;
    align-items: center;
    justify-content: end;
    height: 1.5rem;
  }
</style>
