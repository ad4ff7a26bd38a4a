<!-- One scene, NPC or handout of a notes file, with what players will see set apart from the rest. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import {
    CHOICE_NAMES,
    CHOICES,
    DEFAULT_DANGER_LEVEL,
    DEFAULT_STAKES,
    type Card,
  } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import RichText from '../../../ui/text/RichText.svelte';
  import type { NotesImport } from './notes-import.svelte.ts';
  import SecretText from './SecretText.svelte';
  import Update from './Update.svelte';

  interface Props {
    card: Card;
    isScene: boolean;
    notes: NotesImport;
  }

  const { card, isScene, notes }: Props = $props();

  const picture = $derived(notes.pictureNamed(card.picture));
  const isPips = $derived(card.game === 'pips');
  const dangers = $derived(isPips ? card.dangers : []);
  const limits = $derived(dangers.filter((danger) => danger.limits !== ''));
  const hasHidden = $derived([...dangers, ...card.npcs].some(({ hidden }) => hidden));
</script>

{#snippet named(hidden: boolean)}
  {#each dangers.filter((danger) => danger.hidden === hidden) as { name }, index (index)}
    <Badge color="var(--bad)">Danger: <bdi>{name}</bdi></Badge>
  {/each}
  {#each card.npcs.filter((npc) => npc.hidden === hidden) as { name, dice }, index (index)}
    <Badge>NPC: <bdi>{name}</bdi>{dice ? ` (d${dice.stakes})` : ''}</Badge>
  {/each}
{/snippet}

<li class="card stack" aria-label={card.title}>
  <div class="shown" role="group" aria-label="Players will see">
    <div class="stack words">
      <p class="row eyebrow"><Eye size={14} aria-hidden="true" /> Players will see</p>
      <h4 class="typed display">{card.title}</h4>
      {#if card.shown}<RichText kind="long" text={card.shown} />{/if}
      <p class="row">
        {#if isPips}
          <Badge color="var(--gold)">Danger Level {card.dangerLevel ?? DEFAULT_DANGER_LEVEL}</Badge>
          {#if card.timeframe}<Badge>Timeframe: <bdi>{card.timeframe}</bdi></Badge>{/if}
        {/if}
        {#if card.dice || (isScene && !isPips)}
          <Badge color="var(--gold)">Stakes d{card.dice?.stakes ?? DEFAULT_STAKES}</Badge>
        {/if}
        {#each CHOICES as choice (choice)}
          {const sides = $derived(card.dice?.choiceStakes[choice])}
          {#if sides}<Badge color="var(--gold)">{CHOICE_NAMES[choice]} d{sides}</Badge>{/if}
        {/each}
        {@render named(false)}
      </p>
    </div>
    {#if picture}<img src={picture.dataUrl} alt={picture.name} loading="lazy" />{/if}
  </div>

  {#if hasHidden}
    <p class="row hint"><EyeOff size={14} aria-hidden="true" /> Hidden: {@render named(true)}</p>
  {/if}
  {#each limits as danger, index (index)}
    <SecretText summary="Secret limits of {danger.name}" text={danger.limits} />
  {/each}
  <SecretText summary="Secret notes" text={card.notes} />
  {#if card.picture && !picture && !card.lacksPicture}
    <p class="hint typed">It keeps its picture. To change that, add “{card.picture}”.</p>
  {/if}
  <Update item={card} rewritten={card.rewritten} {notes} />
</li>

<style>
  li,
  .words {
    gap: var(--space-2);
  }

  /* Of hundreds of cards, only those in sight are laid out. */
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 12rem;
  }

  .shown {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-3);
    border-inline-start: 3px solid var(--gold-fill);
    border-radius: var(--radius-sm);
    background: var(--ground);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .row {
    gap: var(--space-1);
  }

  .row:empty {
    display: none;
  }

  h4 {
    font-size: var(--text-lg);
  }

  img {
    width: min(9rem, 28%);
    max-height: 9rem;
    border-radius: var(--radius-sm);
    object-fit: contain;
  }
</style>
