<!-- The five defeats. Broken goes on to ask which Choice, and how far. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    DEFEAT_KINDS,
    DEFEAT_NAMES,
    DIE_SIZES,
    dieToBreak,
    LARGEST_DIE,
    tellDefeat,
    type Choice,
    type Defeat,
    type DefeatKind,
  } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { CHOICE_ICONS } from './look.ts';

  interface Props {
    label: string;
    /** The id of whoever would suffer it, if they have a card. */
    loser: string | null;
    named?: Defeat | null;
    whyNot: (defeat: Defeat) => string | null;
    onpick: (defeat: Defeat) => unknown;
    /** Given where naming no defeat is a choice too. */
    onnone?: () => unknown;
    /** A pick is only an aim, so a half-made one counts at once, and a roll does not drop it. */
    aiming?: boolean;
  }

  const { label, loser, named = null, whyNot, onpick, onnone, aiming = false }: Props = $props();
  const room = getRoom();

  const aimedAt = $derived(named?.kind === 'broken' ? named : null);
  let breaking = $state<Choice | 'which' | null>(null);
  let group = $state<HTMLElement>();

  function nameOf(kind: DefeatKind): string {
    return named?.kind === kind ? tellDefeat(named) : DEFEAT_NAMES[kind];
  }

  function sizesBelow(choice: Choice) {
    const current = dieToBreak(room.game, loser, choice) ?? LARGEST_DIE;
    return DIE_SIZES.filter((size) => size < current).toReversed();
  }

  /** The pressed button goes away with its question, and would take the focus with it. */
  function ask(next: typeof breaking) {
    breaking = next;
    group?.focus();
  }

  function tap(kind: DefeatKind) {
    if (kind !== 'broken') return kind === named?.kind ? null : onpick({ kind });
    ask('which');
    const first = CHOICES.find((choice) => sizesBelow(choice).length > 0);
    return first && named?.kind !== 'broken' ? aimAt(first) : null;
  }

  function aimAt(choice: Choice) {
    const [to] = sizesBelow(choice);
    return aiming && to ? onpick({ kind: 'broken', choice, to }) : null;
  }

  function pickChoice(choice: Choice) {
    ask(choice);
    return aimAt(choice);
  }

  function pickBroken(defeat: Defeat) {
    ask(null);
    return onpick(defeat);
  }
</script>

{#snippet lead(word: string)}<span class="lead" aria-hidden="true">{word}</span>{/snippet}

<div class="row" role="group" aria-label={label} tabindex="-1" bind:this={group}>
  {#if breaking === null}
    <span class="hint label">{label}</span>
    {#each DEFEAT_KINDS as kind (kind)}
      <Button
        small
        aria-label={nameOf(kind)}
        aria-pressed={named?.kind === kind}
        whyNot={kind === 'broken' ? null : whyNot({ kind })}
        onclick={() => tap(kind)}
      >
        {const [name, other] = $derived(nameOf(kind).split('/'))}
        <span class="name">
          {name}{#if other}/<wbr />{other}{/if}
        </span>
      </Button>
    {/each}
    {#if onnone}
      <Button small aria-pressed={!named} onclick={() => named && onnone()}>
        <span class="name">No defeat</span>
      </Button>
    {/if}
  {:else}
    {#if breaking === 'which'}
      <span class="hint label">Break their</span>
      {#each CHOICES as choice (choice)}
        <Button
          small
          icon={CHOICE_ICONS[choice]}
          aria-label="Break their {CHOICE_NAMES[choice]}"
          aria-pressed={aiming ? aimedAt?.choice === choice : undefined}
          whyNot={sizesBelow(choice).length > 0 ? null : 'That die is a d4 already.'}
          onclick={() => pickChoice(choice)}
        >
          <span>{@render lead('Break')}{CHOICE_NAMES[choice]}</span>
        </Button>
      {/each}
    {:else}
      {const choice = $derived(breaking)}
      <span class="hint label">Break their {CHOICE_NAMES[choice]}</span>
      {#each sizesBelow(choice) as to (to)}
        {const defeat = $derived({ kind: 'broken', choice, to } as const)}
        <Button
          small
          aria-pressed={aiming ? aimedAt?.choice === choice && aimedAt.to === to : undefined}
          whyNot={whyNot(defeat)}
          onclick={() => pickBroken(defeat)}
        >
          <span>{@render lead(CHOICE_NAMES[choice])}to d{to}</span>
        </Button>
      {/each}
    {/if}
    <Button small variant="quiet" onclick={() => ask(null)}>Back</Button>
  {/if}
</div>

<style>
  div {
    justify-content: center;
    gap: var(--space-1);
    outline: none;
  }

  .hint {
    margin-inline-end: var(--space-1);
  }

  /* On a phone they fit on one line, with their text allowed to wrap. */
  @container dock (width < 30rem) {
    .label {
      flex-basis: 100%;
      font-size: var(--text-xs);
      line-height: 1;
      text-align: center;
    }

    div > :global(.button.small) {
      flex: 1 1 min-content;
      min-width: var(--target);
      padding-inline: 0;
      font-size: var(--text-xs);
      letter-spacing: -0.02em;
    }

    /* A name wraps before it touches the border. Padding would push a button off the line. */
    .name {
      min-width: min-content;
      max-width: calc(100% - var(--space-2));
    }

    div :global(svg) {
      display: none;
    }
  }

  @container dock (width < 21rem) {
    div {
      column-gap: 2px;
    }

    div > :global(.button.small) {
      font-size: 0.6875rem;
    }
  }

  .lead {
    display: none;
    color: var(--text-soft);
    font-weight: 400;
  }

  /* A short screen has no line to spare, so each button says what it does. */
  @media (height < 22rem) {
    .label {
      display: none;
    }

    .lead {
      display: block;
    }
  }
</style>
