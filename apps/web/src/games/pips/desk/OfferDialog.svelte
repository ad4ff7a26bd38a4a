<script lang="ts">
  import { countOf, totalPips, type PipHand, type PipScene } from '@open-stakes/rules';
  import { onDestroy, untrack } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import LongText from '../../../ui/LongText.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { PriceDraft } from '../hand/price-draft.svelte.ts';
  import PriceFields from '../hand/PriceFields.svelte';
  import { priceToWeigh } from '../price.ts';

  interface Props {
    scene: PipScene;
    hand: PipHand;
    name: string;
    onclose: () => void;
  }

  const { scene, hand, name, onclose }: Props = $props();
  const room = getRoom();
  const form = $props.id();

  const { character, offer: first } = untrack(() => hand);
  const draft = new PriceDraft(room, character);
  const theirs = $derived(hand.offer ? priceToWeigh(hand.offer.price) : '');

  // A counter starts from their offer. Left as it was, it is no draft, and would hide their next.
  if (first) {
    draft.restoring(first.price)();
    onDestroy(() => {
      if (draft.holds(first.price)) draft.clear();
    });
  }

  function closing() {
    const clear = draft.clearing();
    return () => {
      clear();
      if (draft.isBlank) onclose();
    };
  }
</script>

<Dialog title="A price for {name}" {onclose}>
  <p class="hint about">
    What should {countOf(totalPips(hand.roll.white), 'action')} cost? Write it or just say it. Nothing
    is settled until <bdi>{name}</bdi> agrees.
  </p>
  {#if theirs}<LongText label="Their offer">Their offer: {theirs}</LongText>{/if}
  <PriceFields {draft} {form} />
  {#snippet actions()}
    <CommandButton
      variant="primary"
      explain
      type="submit"
      {form}
      command={draft.offer(scene.id)}
      ondone={closing()}
    >
      Make the offer
    </CommandButton>
  {/snippet}
</Dialog>

<style>
  /* With a phone's keyboard up, the field needs the room. */
  @media (height < 26rem) {
    .about {
      display: none;
    }
  }
</style>
