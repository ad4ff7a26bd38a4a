<!-- A character's die, which acts out its outcome against the Stakes once it has landed. -->
<script lang="ts">
  import { helpIn, type RollReport } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import { colorOf } from '../look.ts';

  const { report, tumbling }: { report: RollReport; tumbling: boolean } = $props();
  const help = $derived(helpIn(report));
</script>

<span>
  <span class={['die', !tumbling && report.outcome]}>
    <Die {...report.dice[0]} color={colorOf(report.choice)} size="var(--face)" {tumbling} />
  </span>
  {#if help > 0}<b class="display" style:border-color={colorOf(report.choice)}>+{help}</b>{/if}
</span>

<style>
  span {
    display: flex;
  }

  /* It overlaps only the die's corner, however small the die is beside it. */
  b {
    position: relative;
    align-self: end;
    margin-inline: calc(var(--face) * -0.24) -0.25em;
    padding: 0.1em 0.3em;
    border: 1px solid;
    border-radius: var(--radius-round);
    background: var(--ground);
    font-size: max(0.75rem, var(--face) * 0.22);
    line-height: 1.1;
    white-space: nowrap;
  }

  .extra {
    animation: leap 800ms ease-out;
  }

  .clean {
    animation: strike 500ms ease-out;
  }

  .cost {
    animation: lock 700ms ease-in-out;
  }

  .failure {
    transform: scale(0.82);
    animation: recoil 600ms ease-out;
  }

  .fumble {
    transform: rotate(-24deg) scale(0.82);
    animation: topple 600ms ease-in;
  }

  @keyframes leap {
    40% {
      transform: translate(25%, -18%) rotate(200deg) scale(1.3);
    }
    to {
      transform: rotate(360deg);
    }
  }

  @keyframes strike {
    30% {
      transform: translateX(42%) scale(1.12);
    }
  }

  @keyframes lock {
    25%,
    65% {
      transform: translateX(36%) rotate(6deg);
    }
    45% {
      transform: translateX(28%) rotate(-6deg);
    }
  }

  @keyframes recoil {
    0%,
    25% {
      transform: none;
    }
  }

  @keyframes topple {
    from {
      transform: none;
    }
    70% {
      transform: translateY(14%) rotate(-40deg) scale(0.82);
    }
  }
</style>
