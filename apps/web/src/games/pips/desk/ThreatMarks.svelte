<script lang="ts">
  import { THREAT_MARKS, type Danger, type PipThreat } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import Marks from './Marks.svelte';
  import ThreatConsequences from './ThreatConsequences.svelte';

  const { threat, danger }: { threat: PipThreat; danger: Danger } = $props();

  let choosing = $state(false);
  const landed = $derived(threat.mark === 'lands');
</script>

<!-- The consequences take the place of the other marks, which return if the mark is cleared. -->
<Marks
  label="Mark {danger.name}"
  marks={landed ? THREAT_MARKS.filter((mark) => mark === 'lands') : THREAT_MARKS}
  current={threat.mark}
  command={(mark) => ({ type: 'pips.markThreat', threat: threat.id, mark })}
>
  {#if landed}
    <Button small variant="quiet" style="flex-grow: 2" onclick={() => (choosing = true)}>
      Consequences…
    </Button>
  {/if}
  <CommandButton
    small
    variant="quiet"
    aria-pressed={danger.defeated}
    command={{ type: 'pips.defeatDanger', danger: danger.id, defeated: !danger.defeated }}
  >
    Defeat
  </CommandButton>
</Marks>

{#if choosing && landed}
  <ThreatConsequences {threat} {danger} onclose={() => (choosing = false)} />
{/if}
