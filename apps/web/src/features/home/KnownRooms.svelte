<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { forgetSeat, importMark, knownSeats, type KnownSeat } from '../joining/known-rooms.ts';
  import { forgetJoinedSeat, joinedSeatKey } from '../joining/seat-keys.ts';
  import { lookForMissingRooms } from './missing-rooms.ts';
  import { openSeat } from './open-seat.ts';

  const ID_SHOWN = 4;
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const listed = () => knownSeats().filter(({ missingSince }) => missingSince === undefined);

  let seats = $state.raw(listed());
  let forgetting = $state.raw<KnownSeat | null>(null);

  onMount(async () => {
    await lookForMissingRooms();
    seats = listed();
  });

  /** An import has its original's title, so rooms that share one show how their links start. */
  function details({ room, title, visited }: KnownSeat): string {
    const words = [dates.format(visited)];
    if (importMark(room).value !== '') words.push('imported');
    const hasNamesake = seats.some((other) => other.title === title && other.room !== room);
    if (hasNamesake) words.push(`room ${room.slice(0, ID_SHOWN)}`);
    return words.join(' · ');
  }

  function forget({ room, key }: KnownSeat) {
    forgetSeat(key);
    if (joinedSeatKey(room) === key) forgetJoinedSeat(room);
    seats = listed();
    forgetting = null;
  }
</script>

<svelte:window onpageshow={() => (seats = listed())} />

{#if seats.length > 0}
  <section class="stack" aria-labelledby="known-rooms">
    <h2 id="known-rooms" class="eyebrow">Your rooms</h2>
    <ul class="bare-list stack">
      {#each seats as seat (seat.key)}
        <li class="card">
          <button type="button" class="open" onclick={() => openSeat(seat)}>
            <bdi class="display">{seat.title}</bdi>
            <span class="hint">
              as <bdi>{seat.role === 'gm' ? 'the GM' : seat.name}</bdi> · {details(seat)}
            </span>
          </button>
          <Button
            variant="quiet"
            icon={X}
            aria-label="Forget {seat.title}"
            onclick={() => (forgetting = seat)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if forgetting}
  {const seat = $derived(forgetting)}
  <Dialog title="Forget this seat?" onclose={() => (forgetting = null)}>
    <p>
      <bdi>{seat.title}</bdi> stays on the server, but you will need
      {seat.role === 'gm' ? 'your GM link' : 'a new link from the GM'} to sit in this seat again.
    </p>
    {#snippet actions()}
      <Button variant="danger" onclick={() => forget(seat)}>Forget it</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    width: min(30rem, 100%);
  }

  ul {
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    padding: 0 var(--space-1) 0 0;
  }

  li:hover {
    border-color: var(--gold);
  }

  .open {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    padding: var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }

  .display {
    font-size: var(--text-lg);
  }
</style>
