<!-- One of the five dice, as a button. Like any Button, it tells its reason when it is disabled. -->
<script lang="ts">
  import { CHOICE_NAMES, type Choice } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Die from '../../../ui/dice/Die.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import ChoiceIcon from '../ChoiceIcon.svelte';
  import { CHOICE_MEANINGS, colorOf } from '../look.ts';

  interface Props {
    choice: Choice;
    sides: number;
    pressed: boolean;
    whyNot?: string | null;
    /** Drawn faint, because others beside it can be pressed. */
    faint?: boolean;
    /** Part of a strip, which is all the room that dice get while nobody calls on them. */
    slim?: boolean;
    shortcut?: string;
    onclick: () => void;
    /** Beside the die. */
    headline?: string;
    children?: Snippet;
  }

  const {
    choice,
    sides,
    pressed,
    whyNot,
    faint,
    slim,
    shortcut,
    onclick,
    headline,
    children,
  }: Props = $props();
</script>

<button
  type="button"
  class={{ faint, slim }}
  style:--choice={colorOf(choice)}
  title={whyNot ?? CHOICE_MEANINGS[choice]}
  aria-pressed={pressed}
  aria-disabled={whyNot ? true : undefined}
  aria-keyshortcuts={shortcut}
  onclick={() => (whyNot ? toasts.say(whyNot) : onclick())}
>
  <span class="name"><ChoiceIcon {choice} size={14} />{CHOICE_NAMES[choice]}</span>
  <span class="figures">
    <Die {sides} color={colorOf(choice)} size="var(--die)" />
    {#if headline}<b class="display">{headline}</b>{/if}
  </span>
  <span class="notes">{@render children?.()}</span>
</button>

<style>
  button {
    --die: 2.25rem;

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-width: 0;
    min-height: var(--target);
    padding: var(--space-1);
    border: 1px solid color-mix(in srgb, var(--choice) 55%, var(--line));
    border-radius: var(--radius);
    background: linear-gradient(color-mix(in srgb, var(--choice) 9%, var(--raised)), var(--raised));
    line-height: 1.2;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }

  button:hover:not([aria-disabled]),
  button[aria-pressed='true'] {
    translate: 0 -2px;
  }

  button[aria-disabled] {
    border-color: var(--line);
    background: var(--sunken);
    cursor: default;
  }

  button[aria-pressed='true'] {
    border-color: var(--choice);
    background: color-mix(in srgb, var(--choice) 12%, var(--raised));
    box-shadow:
      inset 0 0 0 1px var(--choice),
      0 0.25rem 1.25rem color-mix(in srgb, var(--choice) 25%, transparent);
  }

  .faint:not([aria-pressed='true']) {
    opacity: 0.55;
  }

  .name,
  .figures {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .name {
    gap: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  b {
    font-size: var(--text-lg);
    font-weight: 600;
  }

  .notes {
    display: grid;
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .slim {
    --die: 2rem;

    flex-flow: row wrap;
    place-content: center;
    gap: 0 var(--space-1);
    padding: 2px;
  }

  .slim .figures {
    gap: var(--space-1);
  }

  .slim b {
    color: var(--text-soft);
    font: 500 var(--text-xs) var(--font-plain);
  }

  .slim .name > :global(span) {
    display: none;
  }

  .slim .notes {
    width: 100%;
  }

  @container choices (width < 40rem) {
    button,
    .slim {
      --die: clamp(1.5rem, 9cqw, 2rem);

      flex-flow: column;
      justify-content: start;
      gap: 0;
      padding: 2px 0;
    }

    .name {
      font-size: var(--text-xs);
    }

    .figures,
    .slim .figures {
      gap: clamp(1px, 4cqw - 11px, 5px);
    }

    b {
      font: 600 var(--text-xs) var(--font-plain);
      letter-spacing: -0.04em;
    }

    .notes {
      font-size: 0.6875rem;
      line-height: 1.1;
    }
  }

  @container choices (width < 26rem) {
    .name > :global(span) {
      display: none;
    }
  }

  /* "against 10" must fit a fifth of a small phone. */
  @container choices (width < 21rem) {
    .notes {
      letter-spacing: -0.05em;
    }
  }

  /* With a phone's keyboard up, Roll needs the room. */
  @media (height < 26rem) and (width < 34rem) {
    button {
      --die: 1.25rem;
    }

    .notes > :global(:nth-child(n + 2)) {
      display: none;
    }
  }
</style>
