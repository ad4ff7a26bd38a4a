<!-- What a roll did by itself. When the Stakes escalate, their die is seen to grow. -->
<script lang="ts">
  import { tellStep, type RollShown, type StepKind } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import Lazy from '../../../ui/Lazy.svelte';

  /** These change what is at stake, or are what the roll was for. */
  const ALWAYS_TOLD: readonly StepKind[] = ['escalation', 'healing', 'rest', 'setback'];

  interface Props {
    roll: RollShown;
    /** There is room only for the steps that are always told. */
    brief: boolean;
    /** The steps that this screen's GM can set aside. */
    reversible: readonly StepKind[];
  }

  const { roll, brief, reversible }: Props = $props();

  const steps = $derived(
    roll.report.steps.filter(({ kind }) => {
      if (ALWAYS_TOLD.includes(kind) || reversible.includes(kind)) return true;
      // The die already shows the help.
      return !brief && kind !== 'assists';
    }),
  );
</script>

{#if steps.length > 0}
  <ul class="bare-list hint">
    {#each steps as step (step.kind)}
      <li class={[step.kind, { minor: !ALWAYS_TOLD.includes(step.kind) }]}>
        {#if step.kind === 'escalation' && step.to !== step.from}
          <span class="growing" aria-hidden="true">
            <span class="from"><Die sides={step.from} gold size="var(--size-from)" /></span>
            <span class="to"><Die sides={step.to} gold size="var(--size-to)" /></span>
          </span>
        {/if}
        {tellStep(step, roll.report)}
        {#if reversible.includes(step.kind)}
          <Lazy
            load={() => import('../rulings/ReverseButton.svelte')}
            props={{ roll: roll.id, step: step.kind, bare: true }}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--align, center);
    gap: 0 0.6em;
    line-height: 1.25;
  }

  li {
    display: flex;
    align-items: center;
    text-wrap: wrap;
  }

  .escalation {
    color: var(--gold);
    font-weight: 600;
  }

  .growing {
    --size-to: clamp(2em, var(--face) * 0.55, 3.4em);
    --size-from: clamp(1.4em, var(--face) * 0.36, 2.2em);

    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-inline-end: 0.5em;
  }

  .from,
  .to {
    display: flex;
    align-items: center;
  }

  .from::after {
    margin-inline-start: 0.3em;
    content: '→';
  }

  .to {
    animation: grow 800ms 600ms ease-out backwards;
  }

  /* A GM seldom sets the other steps aside, so their buttons wait for the pointer. */
  @media (hover: hover) {
    li :global(.button) {
      min-width: 1.75rem;
      min-height: 1.75rem;
    }

    li:not(.escalation, :hover, :focus-within) :global(.button) {
      opacity: 0;
    }
  }

  @keyframes grow {
    from {
      opacity: 0;
      transform: translateX(-110%) scale(0.6);
    }
    60% {
      opacity: 1;
      transform: scale(1.6);
    }
  }
</style>
