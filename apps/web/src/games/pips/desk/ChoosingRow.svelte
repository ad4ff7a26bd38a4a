<script lang="ts">
  import {
    countOf,
    totalPips,
    type CastMember,
    type PipHand,
    type PipScene,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import LongText from '../../../ui/LongText.svelte';
  import { isAway } from '../cast.ts';
  import SitOutButton from '../SitOutButton.svelte';
  import { priceToWeigh } from '../price.ts';

  interface Props {
    scene: PipScene;
    character: CastMember;
    hand: PipHand | undefined;
    /** How many other players wait for an answer. */
    otherOffers: number;
    /** The GM wants to name a price. */
    onprice: () => void;
  }

  const { scene, character, hand, otherOffers, onprice }: Props = $props();
  const room = getRoom();

  const offer = $derived(hand?.offer);
  const forThem = $derived({ scene: scene.id, character: character.id });

  const status = $derived.by(() => {
    if (!hand) return 'has not rolled';
    if (!offer) return 'is choosing';
    const price = priceToWeigh(offer.price);
    if (offer.by === 'gm') return `is weighing your price${price && `: ${price}`}`;
    const actions = countOf(totalPips(hand.roll.white), 'action');
    return price ? `offers, for ${actions}: ${price}` : `wants to bargain for ${actions}`;
  });
</script>

{#snippet words()}
  <bdi>{character.name}</bdi> <span class="typed">{status}</span>
{/snippet}

<div
  class={['row', 'choosing', { haggling: offer, asks: offer?.by === 'player' }]}
  role="group"
  aria-label={character.name}
>
  <div class="status">
    {#if offer}<LongText label="Offer">{@render words()}</LongText>{:else}{@render words()}{/if}
  </div>
  {#if otherOffers > 0}<span class="hint others">{countOf(otherOffers, 'more offer')}</span>{/if}
  {#if isAway(room, character.id) || (scene.round && !hand)}
    <SitOutButton variant="quiet" {scene} character={character.id} />
  {/if}
  {#if !hand}
    <CommandButton small variant="quiet" command={{ type: 'pips.roll', ...forThem }}>
      Roll for them
    </CommandButton>
  {:else if !offer}
    <Button small variant="quiet" onclick={onprice}>Name a price</Button>
    <CommandButton small variant="quiet" command={{ type: 'pips.deduct', ...forThem }}>
      Deduct for them
    </CommandButton>
  {:else if offer.by === 'player'}
    <CommandButton small variant="primary" command={{ type: 'pips.accept', offer: offer.id }}>
      Accept
    </CommandButton>
    <Button small onclick={onprice}>Counter</Button>
    <CommandButton small command={{ type: 'pips.decline', offer: offer.id }}>Decline</CommandButton>
  {:else}
    <CommandButton small variant="quiet" command={{ type: 'pips.decline', offer: offer.id }}>
      Withdraw
    </CommandButton>
    <CommandButton small variant="quiet" command={{ type: 'pips.accept', offer: offer.id }}>
      Agree for them
    </CommandButton>
  {/if}
</div>

<style>
  .choosing {
    justify-content: flex-end;
    gap: 0 var(--space-1);
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--line);
  }

  .asks {
    border-color: var(--caution);
  }

  .status {
    flex: 1 1 4rem;
    max-width: 100%;
    line-height: 1.25;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  .others {
    flex: 1 1 0;
    line-height: 1.25;
    font-size: var(--text-xs);
  }

  .haggling .status {
    flex-basis: 18rem;
    padding-bottom: 3px;
  }

  .choosing > :global(button.button.quiet) {
    padding-inline: var(--space-2);
  }

  bdi,
  .asks .status {
    color: var(--text);
  }

  /* A long name sends a button to the next line before it breaks. */
  bdi {
    font-weight: 600;
    overflow-wrap: break-word;
  }

  @container dock (width < 30rem) {
    .haggling .status {
      flex-basis: 100%;
    }
  }

  @container dock (width < 22rem) {
    .choosing:not(.haggling) .status,
    .choosing:not(.haggling) > :global(button.button.quiet) {
      font-size: var(--text-xs);
    }
  }

  /* Beside the stage, the panel has its whole height. */
  @media (21rem <= height < 30rem) and (width >= 34rem) {
    .status {
      --lines: 5;
    }
  }

  @media (height < 26rem) and (width < 34rem) {
    .status {
      font-size: var(--text-xs);
    }
  }
</style>
