<!-- A debt as a sealed note, on a thread between the two whom it binds. Its font size scales it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Scale from '@lucide/svelte/icons/scale';
  import {
    isolateNames,
    tellOrigin,
    textOf,
    type DebtShown,
    type LedgerKind,
  } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Portrait from '../pictures/Portrait.svelte';

  const HERALDS: Record<LedgerKind, string> = {
    promise: 'A promise comes due',
    witness: 'A witness steps forward',
    'left-behind': 'What was left behind returns',
    threat: 'A threat comes home',
    bargain: 'The devil comes to collect',
    note: 'The past catches up',
  };
  const FATES = {
    settled: { says: 'Settled', icon: Check },
    left: { says: 'It still stands', icon: Hourglass },
  };
  const LONG_TEXT = 140;

  const { shown, children }: { shown: DebtShown; children?: Snippet } = $props();

  const { debt, fate } = $derived(shown);
  const text = $derived(textOf(debt));
  const debtor = $derived(debt.character && debt.name && { id: debt.character, name: debt.name });
  const Seal = $derived(fate ? FATES[fate].icon : Scale);
</script>

{#snippet face(who: { id: string; name: string })}
  <div class="face">
    <Portrait character={who} />
    <bdi class="display">{who.name}</bdi>
  </div>
{/snippet}

<div class={['plate', 'note', fate, { owed: debtor && !fate }]}>
  {#key fate}<p class="herald">{fate ? FATES[fate].says : HERALDS[debt.itemKind]}</p>{/key}
  <div class="bond">
    {#if debtor}{@render face(debtor)}<span class="thread"></span>{/if}
    {#key fate}<span class="seal"><Seal size="1.3em" aria-hidden="true" /></span>{/key}
    {#if debt.npc}<span class="thread far"></span>{@render face(debt.npc)}{/if}
  </div>
  <p class={['display', 'typed', 'clamped', 'words', { long: text.length > LONG_TEXT }]}>{text}</p>
  {#if debt.made}<p class="typed origin">{isolateNames(tellOrigin(debt.made))}</p>{/if}
  {@render children?.()}
</div>

<style>
  .note {
    --ink: var(--caution);
    --portrait-size: 4.5em;

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.35em;
    width: min(34em, 100%);
    margin-inline: auto;
    border-color: var(--ink);
    text-align: center;
    animation: unfold 400ms ease-out;
  }

  .settled {
    --ink: var(--good);
  }

  .herald {
    color: var(--ink);
    font-size: max(var(--text-xs), 0.8em);
    font-weight: 650;
    letter-spacing: 0.14em;
    text-transform: uppercase;
    animation: appear 400ms ease-out;
  }

  .bond {
    display: flex;
    align-items: start;
    justify-content: center;
    width: 100%;
  }

  .face {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
    width: 7em;
    font-weight: 600;
    animation: approach 600ms ease-out;
  }

  /* A long name reaches a little past its column, rather than break in a word. */
  bdi {
    width: max-content;
    max-width: 8.75em;
  }

  .face:last-child {
    --from: 2em;
  }

  /* It is level with the middle of the faces, and runs on under their wider columns. */
  .thread {
    flex: 0 1 6em;
    height: 2px;
    margin-block-start: 2.25em;
    margin-inline: -1em 0;
    background: var(--ink);
    transform-origin: left;
    transition: scale 500ms ease-in;
    animation: draw 400ms 400ms ease-out backwards;
  }

  .far {
    margin-inline: 0 -1em;
    transform-origin: right;
  }

  .settled .thread {
    scale: 0.3 1;
  }

  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.6em;
    height: 2.6em;
    margin-block-start: 0.95em;
    border-radius: 48% 52% 46% 54% / 53% 47% 53% 47%;
    background: var(--red-die);
    box-shadow: inset 0 0 0 0.22em rgb(0 0 0 / 22%);
    color: var(--red-die-ink);
    animation: stamp 300ms 700ms ease-in backwards;
  }

  :is(.settled, .left) .seal {
    background: var(--ink);
    color: var(--ground);
    animation-delay: 0s;
  }

  .words {
    max-width: 100%;

    /* The ellipsis of a centred line can stand past the edge. */
    overflow: visible clip;
    font-size: 1.6em;
    font-style: italic;
    text-wrap: balance;
    animation: appear 500ms 900ms ease-out backwards;
    --lines: 8;
  }

  .long {
    font-size: 1.1em;
  }

  .origin {
    color: var(--text-soft);
    font-size: max(var(--text-xs), 0.85em);
    animation: appear 500ms 1200ms ease-out backwards;
  }

  :global([data-squeeze~='lines']) :is(bdi, .origin) {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :global([data-squeeze~='lines']:not([data-squeeze~='words'])) bdi {
    max-width: max(100%, min(13em, 30cqw));
  }

  :global([data-squeeze~='lines']) .words {
    font-size: 1.15em;
    --lines: 4;
  }

  /* The names stay, on one line, to say whose debt it is. */
  :global([data-squeeze~='words']) :is(.seal, .far, .origin),
  :global([data-squeeze~='words']) .face > :global(.portrait) {
    display: none;
  }

  :global([data-squeeze~='words']) .face {
    flex: 0 1 auto;
    width: auto;
    min-width: 0;
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  :global([data-squeeze~='words']) .thread {
    flex: 0 0 1em;
    align-self: center;
    margin: 0 0.4em;
  }

  :global([data-squeeze~='words']) .thread:nth-last-child(2),
  :global([data-squeeze~='details']) .owed .herald,
  :global([data-squeeze~='details']) .note:not(.owed) .bond {
    display: none;
  }

  :global([data-squeeze~='details']) .words {
    --lines: 2;
  }

  /* One line stays, so that the GM knows what they are settling. */
  :global([data-squeeze~='past']) .words {
    --lines: 1;
  }

  @keyframes unfold {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }

  @keyframes approach {
    from {
      opacity: 0;
      translate: var(--from, -2em) 0;
    }
  }

  @keyframes draw {
    from {
      scale: 0 1;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      rotate: -25deg;
      scale: 2.4;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
