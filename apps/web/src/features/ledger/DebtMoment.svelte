<!-- A debt that is called in, and the GM's answers to it. -->
<script lang="ts">
  import { byId, type DebtShown } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import DebtCard from './DebtCard.svelte';

  const { shown, table }: { shown: DebtShown; table: boolean } = $props();
  const room = getRoom();

  // A card's marks need the room more, and the buttons return when it is let go.
  const mayAnswer = $derived(table && room.isGm && shown.fate === null && !room.isMarking);
  const open = $derived(mayAnswer ? byId(room.game.ledger, shown.debt.item) : undefined);
</script>

<section aria-label="Debt called in">
  {#key shown.debt.item}
    <DebtCard {shown}>
      {#if open}
        <div class="row">
          <Lazy load={() => import('./DebtButtons.svelte')} props={{ item: open }} />
        </div>
      {/if}
    </DebtCard>
  {/key}
</section>

<style>
  section {
    flex: none;
    font-size: clamp(0.6em, 6cqh, 1em);
  }

  .row {
    justify-content: center;
    font-size: 1rem;
  }
</style>
