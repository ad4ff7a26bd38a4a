<script lang="ts">
  import {
    countOf,
    pipsByBargaining,
    pipsByDeducting,
    totalPips,
    type PipHand,
    type PipScene,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import LongText from '../../../ui/LongText.svelte';
  import HandDice from '../HandDice.svelte';
  import type { PriceDraft } from './price-draft.svelte.ts';
  import PriceFields from './PriceFields.svelte';
  import { priceToWeigh } from '../price.ts';

  const { scene, hand, draft }: { scene: PipScene; hand: PipHand; draft: PriceDraft } = $props();
  const form = $props.id();

  const character = $derived(hand.character);

  const byDeducting = $derived(countOf(totalPips(pipsByDeducting(hand.roll)), 'action'));
  const byBargain = $derived(countOf(totalPips(pipsByBargaining(hand.roll)), 'action'));
  const offer = $derived(hand.offer);
  const price = $derived(offer && (priceToWeigh(offer.price) || 'the price named aloud'));

  const hint = $derived.by(() => {
    if (offer && !draft.isBlank) return `Not sent yet. The GM still sees: ${price}`;
    if (offer) return `Waiting for the GM. You offer: ${price}`;
    if (hand.declined) return 'The GM declined. Offer something worse, or deduct.';
    if (scene.invitedAgain && !scene.round) return 'Nobody has an action. Will you bargain now?';
    return 'Take red off white, or be rid of it for a price that will come true.';
  });
</script>

<div class="line">
  <HandDice {character} size="clamp(1.75rem, 7cqw, 2.5rem)" />
  {#if offer?.by === 'gm'}
    <div class="words terms">
      <LongText label="The GM's price">The GM's price: <strong>{price}</strong></LongText>
    </div>
  {:else if offer}
    <div class="words hint"><LongText label="Your offer">{hint}</LongText></div>
  {:else}
    <p class="words hint">{hint}</p>
  {/if}
  {#if offer?.by !== 'gm'}<div class={['price', { sent: offer && draft.isBlank }]}>
      <PriceFields {draft} {form} standing={offer} />
    </div>{/if}
</div>

{#if offer?.by === 'gm'}
  <div class="choices">
    <CommandButton
      variant="primary"
      command={{ type: 'pips.accept', offer: offer.id }}
      ondone={draft.clear}
    >
      Agree: {byBargain}
    </CommandButton>
    <CommandButton command={{ type: 'pips.decline', offer: offer.id }}>Refuse</CommandButton>
  </div>
{:else}
  <div class="choices">
    <CommandButton
      command={{ type: 'pips.deduct', scene: scene.id, character }}
      ondone={draft.clear}
    >
      Deduct: {byDeducting}
    </CommandButton>
    {#if offer && draft.isBlank}
      <CommandButton
        command={{ type: 'pips.decline', offer: offer.id }}
        ondone={draft.restoring(offer.price)}
      >
        Withdraw offer
      </CommandButton>
    {:else}
      <CommandButton
        variant="danger"
        type="submit"
        {form}
        command={draft.offer(scene.id)}
        ondone={draft.clearing()}
      >
        {offer ? 'Send the new price' : `Bargain for ${byBargain}`}
      </CommandButton>
    {/if}
  </div>
{/if}

<style>
  .line,
  .choices {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .line {
    flex-wrap: wrap;
    row-gap: var(--space-2);
  }

  .words {
    --lines: 6;

    flex: 1 1 0;
    min-width: 0;
  }

  .price {
    flex: 1 1 100%;
    min-width: 0;
  }

  .hint {
    font-size: clamp(var(--text-xs), 2.4cqw, var(--text-sm));
    line-height: 1.25;
  }

  .terms strong {
    color: var(--caution);
    font-family: var(--font-display);
  }

  .choices {
    align-items: stretch;
    gap: var(--space-2);
  }

  .choices > :global(button) {
    flex: auto;
    padding-inline: var(--space-2);
  }

  /* A price is read whole before it is agreed, so a long one goes under the dice. */
  @container dock (width < 30rem) {
    .terms {
      flex-basis: auto;
      font-size: var(--text-sm);
      line-height: 1.25;
    }
  }

  :global([data-squeeze~='hints']) .words {
    --lines: 2;
  }

  /* Withdraw offer brings the fields back. */
  :global([data-squeeze~='panel']) .price.sent:not(:focus-within) {
    display: none;
  }

  @media (height < 26rem) and (width < 34rem) {
    .words {
      --lines: 3;
    }
  }
</style>
