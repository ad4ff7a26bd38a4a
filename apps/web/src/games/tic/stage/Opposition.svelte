<!-- The Stakes, with the opponent whom they stand for. -->
<script lang="ts">
  import { CHOICE_NAMES, type Mention, type StakesShown } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import ChoiceIcon from '../ChoiceIcon.svelte';
  import type { Cast } from './cast.ts';
  import Name from './Name.svelte';
  import Side from './Side.svelte';
  import { stakesDiceOf } from './stakes-dice.ts';
  import StakesLabel from './StakesLabel.svelte';

  interface Props {
    cast: Cast;
    stakes: StakesShown;
    opponent: Mention | null;
    tumbling?: boolean;
    alone?: boolean;
    slim?: boolean;
    /** A character's die has beaten it, or has been beaten. */
    fate?: 'beaten' | 'prevails' | undefined;
  }

  const { cast, stakes, opponent, tumbling = false, alone = false, slim, fate }: Props = $props();

  const dice = $derived(stakesDiceOf(stakes));
  const size = $derived(`calc(var(--face) * ${dice.length > 1 ? 0.62 : 0.95})`);
  const line = $derived(opponent && cast.lines[opponent.id]);
</script>

{#snippet caption()}
  {#if opponent}<Name name={opponent.name} />{/if}
  {#if line}<p class="display typed line">{line}</p>{/if}
  <div class={{ second: opponent && !alone }}><StakesLabel {stakes} /></div>
{/snippet}

<Side
  {cast}
  people={opponent && !slim ? [opponent] : []}
  color="var(--gold)"
  opposing
  {alone}
  caption={slim ? undefined : caption}
>
  <div class={['dice', fate]}>
    {#each dice as { sides, face, choices } (sides)}
      <div class="die">
        {#if stakes.resisted}
          <Die {sides} symbol="?" label="An unknown die" gold {size} />
        {:else}
          <Die {sides} {face} {tumbling} gold {size} />
        {/if}
        {#if dice.length > 1}
          {const names = $derived(choices.map((choice) => CHOICE_NAMES[choice]).join(', '))}
          <span class="faced-by" role="img" aria-label="for {names}" title={names}>
            {#each choices as choice (choice)}<ChoiceIcon {choice} size={14} />{/each}
          </span>
        {/if}
      </div>
    {/each}
  </div>
</Side>

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
    max-width: calc(var(--face) * 2 + 0.5em);
  }

  .die {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.15em;
  }

  .faced-by {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--face) * 0.7);
  }

  .faced-by :global(svg) {
    width: 0.8em;
    height: 0.8em;
  }

  .line {
    display: none;
  }

  :global(.grand) .line {
    display: none;
  }

  .beaten {
    transform: rotate(14deg) scale(0.82);
    animation: knocked 550ms ease-out;
  }

  .prevails {
    animation: loom 600ms ease-out;
  }

  @container moment (width > 38rem) and (height > 20rem) {
    .line {
      display: -webkit-box;
      margin-bottom: 0.25em;
      overflow: hidden;
      color: var(--text-soft);
      font-size: var(--text-sm);
      font-style: italic;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  /* The die itself is in sight, so on a small stage the opponent's name is enough. */
  @container moment (width <= 38rem) and (height < 16rem) {
    .second {
      display: none;
    }
  }

  /* Each Choice's tile names the number that it faces. */
  @container moment (height < 6rem) {
    .faced-by {
      display: none;
    }
  }

  @keyframes knocked {
    0%,
    25% {
      transform: none;
    }
    55% {
      transform: translateX(22%) rotate(38deg) scale(0.78);
    }
  }

  @keyframes loom {
    35% {
      transform: translateX(-22%) scale(1.25);
    }
  }
</style>
