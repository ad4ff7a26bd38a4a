<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { SavedText } from '../../ui/saved-text.svelte.ts';
  import { getVisit } from '../joining/visit.svelte.ts';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { hintFor } from './hints.ts';
  import { finishedKey, type PracticeSeats } from './seats.ts';

  const { seats }: { seats: PracticeSeats } = $props();
  const room = getRoom();
  const visit = getVisit();

  const finished = new SavedText(finishedKey(room.client.link.room));
  const wasFinished = untrack(() => finished.value !== '');
  const hint = $derived(hintFor(room.view, room.feed));
  const other = $derived(room.isGm ? 'player' : 'gm');
  const mustSwitch = $derived(finished.value === '' && hint.seat === other);

  // Once both games have been played, later scenes get no hints.
  $effect(() => {
    if (hint.seat === null) finished.value = 'yes';
  });

  const text = $derived.by(() => {
    if (finished.value !== '') return hint.seat === null && !wasFinished ? hint.text : '';
    if (!mustSwitch) return hint.text;
    return hint.elsewhere ?? `Now it is the ${room.isGm ? 'player' : 'GM'}’s move. Change seats.`;
  });
</script>

<section aria-label="Practice">
  <p role="status">
    <strong class="eyebrow">Practice · you are {room.isGm ? 'the GM' : 'the player'}</strong>
    {text}
  </p>
  <div class="stack buttons">
    {#if hint.shortcut && room.isGm && finished.value === ''}
      <CommandButton small variant="primary" command={hint.shortcut.command}>
        {hint.shortcut.label}
      </CommandButton>
    {/if}
    <Button
      small
      variant={mustSwitch ? 'primary' : 'plain'}
      icon={ArrowLeftRight}
      onclick={() => visit.changeSeat(seats[other])}
    >
      {room.isGm ? 'Be the player' : 'Be the GM'}
    </Button>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: linear-gradient(var(--glow), var(--glow)) var(--surface);
  }

  p {
    flex: 0 1 50rem;
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  strong {
    display: block;
    color: var(--text);
  }

  .buttons {
    flex: none;
    gap: var(--space-1);
  }
</style>
