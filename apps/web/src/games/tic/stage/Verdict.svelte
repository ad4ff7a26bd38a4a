<!-- The outcome's name. Each arrives in its own way. -->
<script lang="ts">
  import { OUTCOME_NAMES, type Outcome } from '@open-stakes/rules';
  import { OUTCOME_COLORS } from '../look.ts';

  interface Props {
    outcome: Outcome;
    tumbling: boolean;
    byRuling: boolean;
  }

  const { outcome, tumbling, byRuling }: Props = $props();
</script>

<!-- It holds its place while the die tumbles, so that nothing jumps. -->
<p class={['display', tumbling ? 'waiting' : outcome]} style:color={OUTCOME_COLORS[outcome]}>
  {OUTCOME_NAMES[outcome]}
  {#if byRuling}<small>by ruling</small>{/if}
</p>

<style>
  small {
    color: var(--text-soft);
    font: var(--text-xs) var(--font-plain);
  }

  p {
    font-size: var(--verdict);
    font-weight: 650;
    line-height: 1.1;
  }

  .waiting {
    visibility: hidden;
  }

  .extra {
    animation: burst 700ms ease-out;
  }

  .clean {
    animation: rise 450ms ease-out;
  }

  .cost {
    animation: waver 750ms ease-in-out;
  }

  .failure {
    animation: sink 700ms ease-out;
  }

  .fumble {
    animation: slam 250ms ease-in;
  }

  @keyframes burst {
    from {
      transform: scale(0.4);
    }
    50% {
      transform: scale(1.18);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.5em);
    }
  }

  @keyframes waver {
    25% {
      transform: rotate(-4deg);
    }
    60% {
      transform: rotate(3deg);
    }
  }

  @keyframes sink {
    from {
      opacity: 0;
      transform: translateY(-0.45em);
    }
  }

  @keyframes slam {
    from {
      opacity: 0;
      transform: scale(1.8) rotate(-6deg);
    }
  }
</style>
