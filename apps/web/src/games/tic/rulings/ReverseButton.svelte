<!-- Sets aside something that a roll did by itself. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { StepKind } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';

  const STEP_NAMES: Record<StepKind, string> = {
    assists: 'help',
    repetition: 'repeat',
    growth: 'growth',
    escalation: 'escalation',
    healing: 'healing',
    rest: 'rest',
    setback: 'setback',
  };

  interface Props {
    roll: string;
    step: StepKind;
    /** It stands beside the sentence that tells the step, and needs no words of its own. */
    bare?: boolean;
  }

  const { roll, step, bare = false }: Props = $props();

  const label = $derived(`No ${STEP_NAMES[step]}`);
  const command = $derived({ type: 'tic.reverse', roll, step } as const);
</script>

{#if bare}
  <CommandButton small variant="quiet" icon={Undo2} {command} aria-label={label} />
{:else}
  <CommandButton small variant="quiet" icon={Undo2} {command}>{label}</CommandButton>
{/if}
