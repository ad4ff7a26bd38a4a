<script lang="ts">
  import { byId, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import LargeEntry from '../../features/audience/LargeEntry.svelte';
  import { isCancelled } from '../../features/audience/public-entries.ts';

  /** Long enough to read aloud. The video then gets its middle back. */
  const SHOWN_MS = 12_000;

  const room = getRoom();
  let landed = $state<string | null>(null);

  $effect(() =>
    room.onReveal((entries) => {
      landed = entries.findLast(({ receipt }) => receipt)?.id ?? landed;
    }),
  );

  $effect(() => {
    if (landed === null) return;
    const timer = setTimeout(() => (landed = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  const inTheAir = $derived(room.rolling.at(-1));
  const entry: FeedEntry | undefined = $derived(inTheAir ?? byId(room.feed, landed));
</script>

<!-- The Stakes land on their own plate. -->
{#if entry && entry.body.kind !== 'tic.stakes' && !isCancelled(entry)}
  {#key entry.id}
    <section class="plate" aria-label="Latest roll">
      <LargeEntry {entry} tumbling={entry === inTheAir} brief />
    </section>
  {/key}
{/if}

<style>
  section {
    width: min(24rem, 100%);
    background-image: radial-gradient(closest-side, var(--glow), transparent);
  }
</style>
