<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { byId, type SeatView } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import SeatActions from './SeatActions.svelte';

  const { seat }: { seat: SeatView } = $props();
  const room = getRoom();

  let open = $state(false);

  const online = $derived(room.isOnline(seat.id));
  const character = $derived(byId(room.game.characters, seat.character));
  const manageable = $derived(room.whyNot({ type: 'seat.remove', seat: seat.id }) === null);
</script>

<li>
  <div class="line">
    <span class={['candle', { online }]}></span>
    <div>
      <p class="display"><bdi>{seat.name}</bdi>{seat.id === room.seat ? ' (you)' : ''}</p>
      <p class="hint">
        {#if seat.id === room.view.owner}
          GM and owner
        {:else if seat.role === 'gm'}
          Co-GM
        {:else if character && !character.retired}
          Plays <bdi>{character.name}</bdi>
        {:else}
          No character yet
        {/if}
        · {online ? 'online' : 'away'}
      </p>
    </div>
    {#if manageable}
      <Button
        variant="quiet"
        icon={Ellipsis}
        aria-label="Manage {seat.name}"
        aria-expanded={open}
        onclick={() => (open = !open)}
      />
    {/if}
  </div>
  {#if open && manageable}<SeatActions {seat} />{/if}
</li>

<style>
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
  }

  .display {
    font-size: 1.0625rem;
    font-weight: 600;
  }

  .candle {
    width: 0.625rem;
    height: 0.625rem;
    border: 2px solid var(--line-strong);
    border-radius: var(--radius-round);
  }

  .online {
    border-color: var(--good);
    background: var(--good);
  }
</style>
