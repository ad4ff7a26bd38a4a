<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { pausing } from './pausing.svelte.ts';

  const PAUSED = 'The game is paused.';
  const NOT_SENT = 'Your pause has not reached the table.';

  const room = getRoom();
  const { paused, card } = $derived(room.view.safety);

  const [advice, more] = $derived.by(() => {
    if (!room.actor) return ['The table is taking a moment.', ''];
    if (!room.isGm)
      return ['Someone asked to stop, and nobody has to say who or why.', 'Chat stays open.'];
    return [
      'Someone asked to stop. Don’t ask who or why.',
      'You can still edit, end or undo what was happening, or take it down in the feed.',
    ];
  });

  $effect(() => {
    if (!paused && !pausing.isOverdue) return;
    toasts.standing = paused ? `${PAUSED} ${advice} ${more}`.trim() : NOT_SENT;
    return () => (toasts.standing = null);
  });
</script>

{#if paused}
  <section aria-label="Game paused">
    <Hand size={22} aria-hidden="true" />
    <p>
      <strong class="display">{PAUSED}</strong> <span>{advice}</span>
      <span class="more">{more}</span>
    </p>
    {#if room.isGm && card}
      <CommandButton command={{ type: 'safety.resume', card }}>Resume</CommandButton>
    {/if}
  </section>
{:else if pausing.isOverdue}
  <section role="alert" aria-label="Pause not sent">
    <Hand size={22} aria-hidden="true" />
    <p>
      <strong class="display">{NOT_SENT}</strong> It goes as soon as you are connected. If it cannot wait,
      say so or step away.
    </p>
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

  /* On a low screen, the room goes to the chat and to the GM's means of mending. */
  @media (height < 26rem) {
    section {
      padding-block: 2px;
    }

    .more {
      display: none;
    }
  }

  @media (width < 22rem) {
    section {
      gap: var(--space-2);
    }

    section > :global(svg),
    .more {
      display: none;
    }
  }

  @media (height < 26rem) and (width < 34rem) {
    span {
      display: none;
    }
  }
</style>
