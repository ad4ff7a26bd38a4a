<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../../ui/Button.svelte';
  import type { Player } from './playback.svelte.ts';

  const { player }: { player: Player } = $props();

  const place = $derived(`${player.position + 1} of ${player.entries.length}`);
  const step = (by: number) => player.goTo(player.position + by);

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => player.goTo(0),
    End: () => player.goTo(player.last),
    ' ': () => player.toggle(),
  };

  function onkeydown(event: KeyboardEvent) {
    const act = KEYS[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    // Dialogs keep their keys, and Space still presses a button.
    const ownUse = event.key === ' ' ? 'dialog, button' : 'dialog';
    if (event.target instanceof Element && event.target.closest(ownUse)) return;
    event.preventDefault();
    act();
  }
</script>

<svelte:window {onkeydown} />

<div class="transport" role="group" aria-label="Replay controls">
  <input
    type="range"
    aria-label="Moment"
    aria-valuetext={place}
    max={player.last}
    value={player.position}
    oninput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber)}
  />
  <p class="hint place">{place}</p>
  <div class="row" data-repeats>
    <Button
      icon={ChevronLeft}
      aria-label="Previous"
      aria-keyshortcuts="ArrowLeft"
      whyNot={player.position === 0 ? 'This is the start of the scene.' : null}
      onclick={() => step(-1)}
    />
    <Button variant="primary" icon={player.playing ? Pause : Play} onclick={() => player.toggle()}>
      {player.playing ? 'Pause' : 'Play'}
    </Button>
    <Button
      icon={ChevronRight}
      aria-label="Next"
      aria-keyshortcuts="ArrowRight"
      whyNot={player.position === player.last ? 'This is the end of the scene.' : null}
      onclick={() => step(1)}
    />
  </div>
  <p class="hint keys">← → to step, Space to play</p>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    width: min(48rem, 100%);
    margin-inline: auto;
  }

  input {
    grid-column: 1 / -1;
    height: 2rem;
    margin: 0;
    accent-color: var(--gold-fill);
    cursor: pointer;
  }

  .row :global(.primary) {
    width: 7rem;
  }

  .place {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .keys {
    text-align: end;
  }

  @media (pointer: coarse), (width < 40rem) {
    .keys {
      display: none;
    }
  }
</style>
