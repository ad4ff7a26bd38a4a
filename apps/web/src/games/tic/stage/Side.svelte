<!-- One side of a `Duel`: its faces and its name, with its dice turned towards the other side. -->
<script lang="ts">
  import type { Mention } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import type { Cast } from './cast.ts';

  const MOST_FACES = 3;

  interface Props {
    cast: Cast;
    /** The first stands in front. */
    people: readonly Mention[];
    color: string;
    /** It faces left, as the opposition does. */
    opposing?: boolean;
    /** Nothing faces it. */
    alone?: boolean;
    /** Left out on a slim strip. */
    caption?: Snippet | undefined;
    children?: Snippet;
  }

  const { cast, people, color, opposing, alone, caption, children }: Props = $props();
</script>

<div class={['side', { opposing, alone }]} style:--ring={color}>
  <div class="figure">
    {#if people.length > 0}
      <div class="faces">
        {#each people.slice(0, MOST_FACES) as person (person.id)}
          <span>{@render cast.portrait(person)}</span>
        {/each}
      </div>
    {/if}
    {@render children?.()}
  </div>
  {#if caption}<div class="caption">{@render caption()}</div>{/if}
</div>

<style>
  .side {
    --portrait-size: var(--portrait, var(--face));

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.2em 0.95em;
    min-width: 0;
  }

  .figure {
    display: flex;
    flex: none;
    align-items: center;
    gap: calc(var(--face) * 0.12);
    max-width: 100%;
    min-height: var(--face);
  }

  .opposing .figure {
    flex-direction: row-reverse;
  }

  .faces {
    display: flex;
    flex-direction: row-reverse;
    align-items: end;
  }

  .faces > span {
    z-index: 1;
    display: flex;
  }

  /* Those who help stand behind. */
  .faces > span + span {
    --portrait-size: calc(var(--portrait, var(--face)) * 0.55);

    z-index: 0;
    margin-inline-end: calc(var(--face) * -0.16);
  }

  .faces :global(.portrait) {
    border: max(2px, 0.07em) solid var(--ring);
  }

  .caption {
    min-width: 0;
    max-width: 100%;
    line-height: 1.2;
  }

  .alone {
    flex-direction: row;
    align-items: center;
    justify-content: center;
    text-align: start;
  }

  @container stage (width > 38rem) {
    .side {
      flex-flow: row-reverse wrap;
      align-self: center;
      text-align: end;
    }

    /* Beside many dice or helpers it goes underneath, where a name can still be read. */
    .side:not(.alone) .caption {
      flex-grow: 1;
      width: var(--caption, 6em);
    }

    .opposing {
      flex-direction: row;
      text-align: start;
    }

    .alone {
      flex-wrap: nowrap;
    }

    /* Total Commitment's dice leave no room beside them. */
    :global(.grand) .side {
      --caption: auto;

      flex-flow: column;
      align-self: start;
      text-align: center;
    }
  }

  /* Nor do those of a duel that has grown into the stage. */
  @container moment (height > 27em) {
    :global(.stage:not(.low) .duel:not(.small, .slim)) .side {
      --caption: auto;

      flex-flow: column;
      align-self: start;
      text-align: center;
    }
  }

  /* The names come back when the next step takes the rulings away. */
  :global([data-squeeze$='details'] .ruled) .caption,
  :global([data-squeeze~='past'] .ruled) .caption {
    display: none;
  }
</style>
