<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { countOf } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { seatName } from './seat-name.ts';

  /** For a page that nobody can click, such as the overlay. */
  const { unattended = false }: { unattended?: boolean } = $props();

  const room = getRoom();
  const [first, ...others] = $derived(room.alarms);

  let reseeds = $state(room.client.state.reseeds.length);
  let reseedsRead = $state(0);
  $effect(() => room.client.subscribe((state) => (reseeds = state.reseeds.length)));
</script>

<!-- It cannot be dismissed: honest play never raises it. -->
{#if first}
  <div class="row warning">
    <TriangleAlert size={24} aria-hidden="true" />
    <p role="alert">
      <strong>Dice warning:</strong> a roll by <bdi>{seatName(room.view, first.seat)}</bdi> failed
      its check. {first.message}
      {#if others.length > 0}{countOf(others.length, 'other check')} failed too.{/if}
      This server may be cheating.
    </p>
    {#if !unattended}
      <Button small onclick={() => (room.panel = 'dice')}>Check the dice</Button>
    {/if}
  </div>
{:else if reseeds > reseedsRead && !unattended}
  <div class="row notice">
    <p role="status">
      The server replaced a sealed dice seed, as it does after a backup is restored.
    </p>
    <Button small onclick={() => (reseedsRead = reseeds)}>Dismiss</Button>
  </div>
{/if}

<style>
  .row {
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  p {
    flex: 1 1 14rem;
  }

  .warning {
    background: var(--red-die);
    color: var(--red-die-ink);
  }

  .warning :global(button) {
    color: var(--text);
  }

  .notice {
    background: var(--raised);
  }
</style>
