<!-- What players have declared, and the GM has yet to answer. -->
<script lang="ts">
  import type { ProposalShown } from '@open-stakes/rules';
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

<ul class={['bare-list', { several: slim || proposals.length > 1 }]} aria-label="Declarations">
  {#each proposals as { character, name, choice, intent } (character)}
    <li class="plate" style:--tint={colorOf(choice)}>
      {@render cast.portrait({ id: character, name })}
      <div>
        <p class="who"><bdi>{name}</bdi> declares</p>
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
    flex: 0 1 21em;
    padding: 0.3em 0.6em;
  }

  li :global(.portrait) {
    border: max(2px, 0.07em) solid var(--tint);
  }

  div {
    min-width: 0;
  }

  .who {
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

  @keyframes step-forward {
    from {
      opacity: 0;
      transform: translateX(-1em);
    }
  }
</style>
