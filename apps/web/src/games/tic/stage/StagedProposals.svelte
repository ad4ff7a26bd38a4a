<!-- What players have declared, and the GM has yet to answer. -->
<script lang="ts">
  import { CHOICE_NAMES, type ProposalShown } from '@open-stakes/rules';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { colorOf } from '../look.ts';
  import type { Cast } from './cast.ts';

  interface Props {
    proposals: ProposalShown[];
    cast: Cast;
    slim: boolean;
  }

  const { proposals, cast, slim }: Props = $props();
</script>

<ul
  class={['bare-list', { waiting: slim, several: slim || proposals.length > 1 }]}
  aria-label="Declarations"
>
  {#each proposals as { character, name, choice, intent } (character)}
    <li class="plate" style:--tint={colorOf(choice)}>
      {@render cast.portrait({ id: character, name })}
      <div>
        <p class="who">
          <bdi>{name}</bdi> <span class="verb">declares</span>
          <b class="display" aria-hidden="true" data-choice={CHOICE_NAMES[choice]}></b>
        </p>
        <p class="line clamped"><ChoiceLine {choice} {intent} /></p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --portrait-size: clamp(2.75em, min(22cqh, 15cqw), 5.5em);
    --voice: clamp(1.1em, 5cqh, 1.5em);

    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
  }

  .several {
    --portrait-size: 2.4em;
    --voice: 1em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.8em;
    max-width: min(100%, 44em);
    border-color: var(--tint);
    animation: step-forward 350ms ease-out;
  }

  .several li {
    flex: 0 1 24em;
    min-width: 0;
    padding: 0.3em 0.6em;
  }

  li :global(.portrait) {
    border: max(2px, 0.07em) solid var(--tint);
  }

  div {
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .who {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.3;
  }

  .line {
    font-size: var(--voice);
    line-height: 1.25;
    --lines: 3;
  }

  :global([data-squeeze~='lines']) ul {
    --portrait-size: 2em;
    --voice: 1em;
    gap: 0.25em;
  }

  :global([data-squeeze~='lines']) ul li {
    flex: 1 1 18em;
    padding: 0.2em 0.6em;
  }

  :global([data-squeeze~='lines']) .line {
    --lines: 1;
  }

  /* The line is then left to screen readers, and the Choice stands beside the name. */
  :global([data-squeeze~='words']) .line,
  :global([data-squeeze~='words']) .verb {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  :global([data-squeeze~='words']) ul li {
    flex: 1 1 9em;
    max-width: 16em;
  }

  :global([data-squeeze~='words']) li :global(.portrait) {
    display: none;
  }

  :global([data-squeeze~='words']) b::after {
    color: var(--tint);
    content: attr(data-choice);
  }

  :global([data-squeeze~='details']) .waiting:not(:first-child) {
    display: none;
  }

  @container moment (height < 9rem) {
    :global([data-squeeze~='details']) ul li {
      flex-basis: 7em;
      padding-inline: 0.3em;
    }
  }

  @keyframes step-forward {
    from {
      opacity: 0;
      transform: translateX(-1em);
    }
  }
</style>
