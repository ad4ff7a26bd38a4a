<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import LargeEntry from '../../features/audience/LargeEntry.svelte';
  import { isCancelled } from '../../features/audience/public-entries.ts';

  /** Long enough to read aloud. The video then gets its middle back. */
  const SHOWN_MS = 12_000;

  const room = getRoom();
  const thrown = $derived(room.moment.latestThrow);
  let landed = $state<string | null>(null);

  $effect(() =>
    room.onReveal((entries) => {
      landed = entries.find(({ id }) => id === thrown?.entry.id)?.id ?? landed;
    }),
  );

  $effect(() => {
    if (landed === null) return;
    const timer = setTimeout(() => (landed = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if thrown && (thrown.tumbling || thrown.entry.id === landed)}
  {const { entry, roll, stakes, tumbling } = $derived(thrown)}
  <!-- The Stakes land on their own plate. -->
  {#if !stakes && !isCancelled(entry)}
    {#key entry.id}
      <section class="plate" aria-label="Latest roll">
        <LargeEntry {entry} {roll} {tumbling} brief />
      </section>
    {/key}
  {/if}
{/if}

<style>
  section {
    width: min(24rem, 100%);
    background-image: radial-gradient(closest-side, var(--glow), transparent);
  }
</style>
