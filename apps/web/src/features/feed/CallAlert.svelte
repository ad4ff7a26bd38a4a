<!-- Tells of a whisper or a mention while the feed is out of sight. -->
<script lang="ts">
  import AtSign from '@lucide/svelte/icons/at-sign';
  import Ear from '@lucide/svelte/icons/ear';
  import X from '@lucide/svelte/icons/x';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { tellCall } from './calling.ts';
  import type { Unread } from './unread.svelte.ts';

  const { unread }: { unread: Unread } = $props();
  const room = getRoom();

  let dismissed = $state<string>();
  const calls = $derived(unread.calls);
  const call = $derived(calls.at(-1));

  function read() {
    unread.sought = call?.id ?? null;
    room.pane = 'feed';
  }
</script>

{#if call && call.id !== dismissed}
  <section aria-label="For you">
    <Button variant="quiet" icon={call.body.kind === 'talk.whisper' ? Ear : AtSign} onclick={read}>
      <bdi>{tellCall(call)}</bdi>
      {#if calls.length > 1}<small>+{calls.length - 1}</small>{/if}
    </Button>
    <Button variant="quiet" icon={X} aria-label="Dismiss" onclick={() => (dismissed = call.id)} />
  </section>
{/if}

<style>
  section {
    z-index: 4;
    display: flex;
    grid-area: main;
    place-self: start center;
    max-width: calc(100% - var(--space-4));
    margin-top: var(--space-1);
    border: 1px solid var(--chaos);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--raised), var(--chaos) 12%);
    box-shadow: var(--shadow);
    animation: arrive 240ms ease-out;
  }

  section > :global(.button.quiet) {
    color: var(--text);
  }

  section :global(svg) {
    color: var(--chaos);
  }

  bdi {
    text-align: start;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-0.5rem);
    }
  }

  @media (min-width: 48rem) and (min-height: 30rem) {
    section {
      grid-area: side;
    }
  }
</style>
