<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../../ui/Button.svelte';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();

  const place = $derived(`${playback.position + 1} of ${playback.entries.length}`);
  const step = (by: number) => playback.goTo(playback.position + by);

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => playback.goTo(0),
    End: () => playback.goTo(playback.last),
    ' ': () => playback.toggle(),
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
    max={playback.last}
    value={playback.position}
    oninput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
  />
  <p class="hint place">{place}</p>
  <div class="row" data-repeats>
    <Button
      icon={ChevronLeft}
      aria-label="Previous"
      aria-keyshortcuts="ArrowLeft"
      whyNot={playback.position === 0 ? 'This is the start of the scene.' : null}
      onclick={() => step(-1)}
    />
    <Button
      variant="primary"
      icon={playback.playing ? Pause : Play}
      onclick={() => playback.toggle()}
    >
      {playback.playing ? 'Pause' : 'Play'}
    </Button>
    <Button
      icon={ChevronRight}
      aria-label="Next"
      aria-keyshortcuts="ArrowRight"
      whyNot={playback.position === playback.last ? 'This is the end of the scene.' : null}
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
    accent-color: var(--gold);
    cursor: pointer;
  }

  .row {
    flex-wrap: nowrap;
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

  @container controls (width < 16rem) {
    .transport {
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
    }

    input {
      width: 100%;
    }

    .row :global(.primary) {
      width: 6rem;
      padding-inline: 0;
    }

    .keys {
      display: none;
    }
  }
</style>
