<!-- Two sides face each other on one plate, with the words of the moment under them. -->
<script lang="ts">
  import type { Outcome } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { OUTCOME_COLORS } from '../look.ts';

  interface Props {
    /** The `Side`s. */
    sides: Snippet;
    /** The colour of the Choice. */
    tint?: string | undefined;
    /** Set once the die has landed. */
    outcome?: Outcome | undefined;
    /** Total Commitment. */
    grand?: boolean;
    /** It shares the stage. */
    small?: boolean;
    /** One line, for what the table has moved on from or has yet to reach. */
    slim?: boolean;
    /** Nobody faces the Stakes yet. */
    alone?: boolean;
    /** The GM's rulings are among its words. */
    ruled?: boolean;
    /** Something has followed it that needs the stage more. */
    past?: boolean;
    /** What this person can do about it. */
    tools?: Snippet | undefined;
    children: Snippet;
  }

  const { sides, tint, outcome, grand, small, slim, alone, ruled, past, tools, children }: Props =
    $props();
  // It is set where it is used: changing a CSS variable would restyle everything on the plate.
  const color = $derived(outcome && OUTCOME_COLORS[outcome]);
</script>

<div
  class={[
    'plate',
    'duel',
    outcome,
    { small, slim, alone, ruled, past, footed: tools, grand: grand && !slim },
  ]}
  style:--tint={tint}
  style:--aura={grand ? color : undefined}
  style:border-color={color}
>
  {#if outcome}{#key outcome}<span class="flare" style:color></span>{/key}{/if}
  <div class="sides">{@render sides()}</div>
  <div class="words">{@render children()}</div>
  {#if tools}<div class="foot">{@render tools()}</div>{/if}
</div>

<style>
  .duel {
    --face: clamp(2.75em, min(22cqh, 15cqw), 5.5em);
    --voice: clamp(1.05em, min(6cqh, 4.6cqw), 1.4em);
    --verdict: clamp(1.35em, min(9.5cqh, 8cqw), 2.4em);

    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-self: center;
    gap: clamp(0.1em, 1.5cqh, 0.7em);
    width: min(100%, 50em);
    padding: clamp(0.4em, 2.5cqh, 1.1em) clamp(0.5em, 2cqw, 1.2em);
    border-color: var(--plate-edge);
    background:
      radial-gradient(
        45% 9em at 28% 0,
        color-mix(in srgb, var(--tint, transparent) 16%, transparent),
        transparent
      ),
      radial-gradient(45% 9em at 72% 0, var(--glow), transparent), var(--plate);
    text-align: center;
  }

  .alone {
    width: auto;
    min-width: min(100%, 24em);
    max-width: min(100%, 50em);
  }

  .small {
    --face: clamp(2.4em, min(10cqh, 12cqw), 3.75em);
    --voice: 1.05em;
    --verdict: 1.35em;

    gap: 0.2em;
    padding-block: 0.45em;
  }

  .grand {
    --face: clamp(3em, min(25cqh, 17cqw), 7.5em);
    --voice: clamp(1.15em, 5.6cqh, 1.8em);
    --verdict: clamp(1.5em, min(9cqh, 5.5cqw), 3em);

    border: 2px solid var(--tint);
    box-shadow: 0 0 2.5em color-mix(in srgb, var(--aura, var(--tint)) 55%, transparent);
  }

  /* Its line is longer than any other, and the GM's rulings must still fit under it. */
  .grand.ruled {
    --face: clamp(2.4em, min(14cqh, 15cqw), 5.5em);
    --voice: clamp(1em, 4.6cqh, 1.4em);
    --verdict: clamp(1.25em, 7.5cqh, 2.4em);

    gap: 0.1em;
    padding-block: 0.4em;
  }

  .sides {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: calc(var(--face) * 0.2);
  }

  .words {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: clamp(0.1em, 0.8cqh, 0.35em);
    min-width: 0;
    text-wrap: balance;
  }

  .slim {
    --face: clamp(2.6em, 14cqh, 3.4em);
    --voice: clamp(1em, 5cqh, 1.15em);
    --verdict: 1.25em;
    --align: start;

    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.2em 0.7em;
    width: auto;
    min-width: 0;
    max-width: min(100%, 50em);
    padding: 0.35em 0.8em 0.35em 0.5em;
    background: var(--plate);
    text-align: start;
  }

  .slim .sides {
    display: flex;
    gap: 0.3em;
  }

  .slim .words {
    align-items: start;
    gap: 0.1em;
    text-wrap: wrap;
  }

  .slim .foot {
    grid-column: 2;
  }

  .slim.footed .sides {
    grid-row: span 2;
  }

  /* Beside the dice, the GM's rulings would wrap onto three rows. */
  @container moment (width < 30rem) {
    .slim.ruled .sides {
      grid-row: auto;
    }

    .slim.ruled .foot {
      grid-column: span 2;
    }
  }

  /* With no picture to leave clear and nothing to share with, it grows into the stage. */
  @container moment (height > 27em) {
    :global(.stage:not(.low)) .duel:not(.small, .slim) {
      --face: min(23cqh, 22cqw);
      --portrait: calc(var(--face) * 0.62);
      --voice: min(6.4cqw, 1.8em);
      --verdict: min(10cqw, 3em);

      gap: 2.5cqh;
      padding-block: 3.5cqh;
    }

    /* On a laptop, the GM's rulings have taken some of that room. */
    @container moment (height < 42em) {
      :global(.stage:not(.low)) .duel.ruled:not(.small, .slim) {
        --face: 17cqh;
        --voice: 4.6cqh;
        --verdict: 7.5cqh;

        gap: 1cqh;
        padding-block: 2cqh;
      }
    }

    /* On a phone, they have taken it all. */
    @container moment (width < 30rem) {
      :global(.stage:not(.low)) .duel.ruled:not(.small, .slim) {
        --face: 15cqw;
        --portrait: var(--face);
        --voice: 1.1em;
        --verdict: 1.8em;

        gap: 0.3em;
        padding-block: 0.6em;
      }
    }
  }

  /* The outcome's colour washes over the plate once. */
  .flare {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(60% 90% at 50% 30%, currentcolor, transparent);
    opacity: 0;
    animation: flare 900ms ease-out;
    pointer-events: none;
  }

  .fumble {
    animation: shudder 450ms linear;
  }

  @container stage (width > 38rem) {
    .sides {
      gap: calc(var(--face) * 0.4);
    }
  }

  :global(.stage [data-squeeze~='lines']) .duel.plate:not(.slim, .alone) {
    --face: clamp(2.4em, min(10cqh, 12cqw), 3.75em);
    --portrait: var(--face);
    --voice: 1.05em;
    --verdict: 1.35em;

    gap: 0.2em;
    padding-block: 0.45em;
  }

  :global(.stage [data-squeeze~='words']) .duel.plate:is(.slim, :not(.slim, .alone)) {
    --face: 2em;
    --voice: 1em;
    --verdict: 1.05em;

    padding-block: 0.25em;
  }

  /* Chromium centres a line before it adds the ellipsis, which can then stand past the edge. */
  .duel:not(.slim) .words :global(.clamped) {
    overflow: visible clip;
  }

  /* The feed has the roll, and the GM's rulings on it. */
  :global([data-squeeze~='past']) .past:not(:focus-within) {
    display: none;
  }

  @container moment (height < 6rem) {
    :global(.stage section[data-squeeze~='details'] .moment) .duel.plate.slim {
      --face: 1.5em;

      padding-block: 0.1em;
    }
  }

  @keyframes flare {
    15% {
      opacity: 0.45;
    }
  }

  @keyframes shudder {
    15%,
    55% {
      transform: translateX(-0.35em);
    }
    35%,
    75% {
      transform: translateX(0.3em);
    }
  }
</style>
