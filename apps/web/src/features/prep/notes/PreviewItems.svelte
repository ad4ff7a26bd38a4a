<script lang="ts">
  import { listOf, SHELVES, type Card, type NotedPrep, type Updating } from '@open-stakes/rules';
  import CardPreview from './CardPreview.svelte';
  import type { NotesImport } from './notes-import.svelte.ts';
  import SecretText from './SecretText.svelte';
  import Update from './Update.svelte';

  const { prep: whole, notes }: { prep: NotedPrep; notes: NotesImport } = $props();

  /** Drawing hundreds of cards in one frame would hold up the page. */
  const CARDS_PER_FRAME = 10;

  /** An item with a box to tick keeps its card, whichever way the box is ticked. */
  function needsALook(item: Updating & Pick<Card, 'rewritten'>): boolean {
    return !item.isUnchanged || Boolean(item.rewritten ?? item.onlyInLibrary?.length);
  }

  const prep = $derived({
    scenes: whole.scenes.filter(needsALook),
    npcs: whole.npcs.filter(needsALook),
    handouts: whole.handouts.filter(needsALook),
    pages: whole.pages.filter(needsALook),
  });
  const unchanged = $derived(
    SHELVES.flatMap((shelf) => whole[shelf].filter((item) => !needsALook(item))),
  );

  const described = $derived(
    prep.npcs.filter((card) => card.shown || card.notes || card.picture || card.updates),
  );
  const onlyNamed = $derived(prep.npcs.filter((card) => !described.includes(card)));
  const groups = $derived.by(() => {
    const all: { heading: string; isScene: boolean; cards: Card[]; start: number }[] = [];
    let count = 0;
    function add(card: Card, heading: string, isScene: boolean) {
      const last = all.at(-1);
      if (last?.heading === heading) last.cards.push(card);
      else all.push({ heading, isScene, cards: [card], start: count });
      count++;
    }
    for (const card of prep.scenes) {
      add(card, card.chapter ? `Chapter: ${card.chapter}` : 'Scenes', true);
    }
    for (const card of described) add(card, 'NPCs for the roster', false);
    for (const card of prep.handouts) add(card, 'Handouts', false);
    return all;
  });
  const cardCount = $derived(prep.scenes.length + described.length + prep.handouts.length);

  let drawn = $state(CARDS_PER_FRAME);
  $effect(() => {
    if (drawn >= cardCount + prep.pages.length) return;
    const frame = requestAnimationFrame(() => (drawn += CARDS_PER_FRAME));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#each groups.filter(({ start }) => start < drawn) as { heading, isScene, cards, start }, place (place)}
  <h3 class="typed">{heading}</h3>
  <ol class="bare-list stack">
    {#each cards.slice(0, drawn - start) as card, index (index)}
      <CardPreview {card} {isScene} {notes} />
    {/each}
  </ol>
{/each}

{#if onlyNamed.length > 0 && drawn >= cardCount}
  <h3>New names in the roster</h3>
  <p class="typed">{listOf(onlyNamed.map(({ title }) => title))}</p>
{/if}

{#if prep.pages.length > 0 && drawn > cardCount}
  <h3>Notebook pages, for GMs only</h3>
  <ol class="bare-list">
    {#each prep.pages.slice(0, drawn - cardCount) as page, index (index)}
      <li>
        <SecretText summary={page.title} text={page.text || '*No text.*'} /><Update
          item={page}
          {notes}
        />
      </li>
    {/each}
  </ol>
{/if}

{#if unchanged.length > 0}
  <h3>Unchanged</h3>
  <p class="typed">{listOf(unchanged.map(({ title }) => title))}</p>
{/if}

<style>
  h3 {
    font-size: var(--text-md);
  }

  .stack {
    gap: var(--space-2);
  }
</style>
