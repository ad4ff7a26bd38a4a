<!-- A debt that is called in, and the GM's answers to it. -->
<script lang="ts">
  import { byId, type DebtShown } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import DebtCard from './DebtCard.svelte';

  const { shown, table }: { shown: DebtShown; table: boolean } = $props();
  const room = getRoom();

  const mayAnswer = $derived(table && room.isGm && shown.fate === null);
  const open = $derived(mayAnswer ? byId(room.game.ledger, shown.debt.item) : undefined);
</script>

<section aria-label="Debt called in">
  {#key shown.debt.item}
    <DebtCard {shown}>
      {#if open}
        <div class={['row', { yields: room.isMarking }]}>
          <Lazy load={() => import('./DebtButtons.svelte')} props={{ item: open }} />
        </div>
      {/if}
    </DebtCard>
  {/key}
</section>

<style>
  section {
    flex: none;
    font-size: clamp(0.75em, 6cqh, 1em);
  }

  .row {
    justify-content: center;
    font-size: 1rem;
  }

  /* It shares the stage with a pip round, whose cards need their names and marks. */
  :global(.pips) section {
    font-size: clamp(0.75em, min(6cqh, max(0.8rem, 2.6cqh)), 1em);
  }

  /* A selected card's marks need the room more, and the buttons return when it is let go. */
  :global([data-squeeze~='lines']) .yields {
    display: none;
  }

  /* The GM is typing on their panel, and the answers return when the keyboard goes. */
  @container moment (height < 6rem) {
    .row:not(:focus-within) {
      display: none;
    }
  }

  /* Three answers keep to one row. */
  @container moment (width < 22rem) {
    .row {
      gap: 0.25rem;
    }

    .row > :global(.button.small) {
      padding-inline: 0.5rem;
      font-size: 0.75rem;
    }
  }
</style>
