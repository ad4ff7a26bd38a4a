<script lang="ts">
  import { traitsOf } from '@open-stakes/rules';
  import DebtMoment from '../../features/ledger/DebtMoment.svelte';
  import Ledger from '../../features/ledger/Ledger.svelte';
  import FreePlay from '../../features/people/FreePlay.svelte';
  import WaitingOn from '../../features/people/WaitingOn.svelte';
  import Backdrop from '../../features/pictures/Backdrop.svelte';
  import { PIPS, TIC } from '../../games/index.ts';
  import NewHandout from '../../features/prep/handouts/NewHandout.svelte';
  import ClocksAndHandouts from '../../features/prep/ClocksAndHandouts.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import SceneHeading from '../../features/scenes/SceneHeading.svelte';
  import PreviouslyOffer from '../../features/previously/PreviouslyOffer.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { keepFocus } from '../../ui/keep-focus.ts';

  const room = getRoom();
  const isQuiet = $derived(room.moment.kind === 'scene' && !room.moment.pips?.round);
  const recalling = $derived(room.moment.kind === 'previously');

  /** A small stage that was scrolled to a button must not hide the next roll. */
  function followDice(section: HTMLElement) {
    return room.onReveal((entries) => {
      if (entries.some(({ body }) => traitsOf(body).takesStage)) section.scrollTop = 0;
    });
  }
</script>

<div class="stage">
  <Backdrop />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section
    aria-label="Stage"
    tabindex="0"
    hidden={recalling}
    {@attach keepFocus}
    {@attach followDice}
  >
    <PreviouslyOffer />
    <SceneHeading />
    <div class="moment">
      {#if room.moment.entrance}
        <Lazy
          load={() => import('../../features/cast/Entrance.svelte')}
          props={{ entrance: room.moment.entrance, compact: !isQuiet }}
        />
      {/if}
      <DebtMoment>
        {#if room.moment.kind === 'free-play'}<FreePlay />{/if}
        <TIC.Stage />
      </DebtMoment>
      <PIPS.Stage />
    </div>
    <ClocksAndHandouts />
    <Ledger />
    <WaitingOn />
  </section>
  {#if recalling}
    <Lazy load={() => import('../../features/previously/Showing.svelte')} props={{}} />
  {/if}
  <NewHandout />
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 8rem;
    background: radial-gradient(70% 65% at 50% 42%, var(--glow), transparent);
    container: stage / size;
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) clamp(var(--space-3), 3cqw, var(--space-6));
    overflow: hidden auto;
    outline-offset: -2px;
  }

  section > :global(*) {
    flex-shrink: 0;
  }

  .moment {
    display: flex;
    flex-direction: column;
    flex-grow: 1;
    justify-content: center;
    gap: var(--space-3);
  }
</style>
