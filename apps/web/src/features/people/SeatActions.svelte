<script lang="ts">
  import type { SeatView } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import ConfirmedCommand from './ConfirmedCommand.svelte';
  import LeaveTable from './LeaveTable.svelte';
  import ReissueSeat from './ReissueSeat.svelte';
  import RemoveSeat from './RemoveSeat.svelte';
  import RenameField from './RenameField.svelte';

  const { seat }: { seat: SeatView } = $props();
  const room = getRoom();

  const own = $derived(seat.id === room.seat);
</script>

{#snippet lettingGo()}
  {#if seat.character}Their character is left for someone to claim.{/if}
{/snippet}

<div class="card stack">
  {#if !own}
    <RenameField
      label="Name"
      current={seat.name}
      command={(name) => ({ type: 'seat.rename', seat: seat.id, name })}
    />
  {/if}
  <div class="row">
    {#if !own}<ReissueSeat {seat} />{/if}
    {#if seat.role === 'gm'}
      <CommandButton small command={{ type: 'seat.setRole', seat: seat.id, role: 'player' }}>
        {own ? 'Step down as GM' : 'Make a player'}
      </CommandButton>
    {:else if room.actor?.owner}
      <ConfirmedCommand
        label="Make co-GM"
        title="Make {seat.name} a co-GM?"
        command={{ type: 'seat.setRole', seat: seat.id, role: 'gm' }}
      >
        A co-GM runs the game with you, and sees your prep and secret notes. They cannot touch your
        seat. {@render lettingGo()}
      </ConfirmedCommand>
    {/if}
    {#if room.actor?.owner}
      <ConfirmedCommand
        label="Make owner"
        title="Hand the room to {seat.name}?"
        command={{ type: 'room.handOver', seat: seat.id }}
      >
        Their seat link becomes the GM link. You stay as a co-GM, and only they can hand the room
        back. {@render lettingGo()}
      </ConfirmedCommand>
    {/if}
    {#if own}<LeaveTable seat={seat.id} />{:else}<RemoveSeat {seat} />{/if}
  </div>
</div>

<style>
  .card {
    margin-block: var(--space-1) var(--space-2);
  }
</style>
