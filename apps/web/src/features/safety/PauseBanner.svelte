<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
  const { paused, card } = $derived(room.view.safety);

  const advice = $derived.by(() => {
    if (!room.actor) return 'The table is taking a moment.';
    return room.isGm
      ? 'Someone asked to stop. Don’t ask who or why: skip or change what was happening.'
      : 'Someone asked to stop, and nobody has to say who or why. Chat stays open.';
  });
</script>

{#if paused}
  <section aria-label="Game paused">
    <Hand size={22} aria-hidden="true" />
    <p><strong class="display">The game is paused.</strong> {advice}</p>
    {#if room.isGm && card}
      <CommandButton command={{ type: 'safety.resume', card }}>Resume</CommandButton>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-auto-flow: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--caution);
    background: color-mix(in srgb, var(--caution) 12%, var(--surface));
    color: var(--caution);
  }

  section > :global(button),
  p {
    color: var(--text);
    font-size: var(--text-sm);
  }

  strong {
    font-size: var(--text-md);
  }
</style>
