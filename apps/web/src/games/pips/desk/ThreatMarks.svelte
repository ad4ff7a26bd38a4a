<script lang="ts">
  import { THREAT_MARKS, type Danger, type ThreatShown } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import FillButton from './FillButton.svelte';
  import Marks from './Marks.svelte';
  import ThreatAftermath from './ThreatAftermath.svelte';
  import ThreatConsequences from './ThreatConsequences.svelte';

  const { threat, danger }: { threat: ThreatShown; danger: Danger } = $props();

  let choosing = $state(false);
  const landed = $derived(threat.mark === 'lands');
</script>

<!-- What follows from a mark takes the place of the other marks, which return if it is cleared. -->
<Marks
  label="Mark {danger.name}"
  marks={threat.mark ? [threat.mark] : THREAT_MARKS}
  current={threat.mark}
  command={(mark) => ({ type: 'pips.markThreat', threat: threat.id, mark })}
>
  {#if landed}
    <Button small variant="quiet" onclick={() => (choosing = true)}>Consequences…</Button>
  {/if}
  {#if threat.mark}
    <CommandButton
      small
      variant="quiet"
      aria-pressed={danger.defeated}
      command={{ type: 'pips.defeatDanger', danger: danger.id, defeated: !danger.defeated }}
    >
      Defeat
    </CommandButton>
  {/if}
  {#if danger.progress && !danger.defeated}<FillButton {danger} />{/if}
</Marks>
{#if !landed}<ThreatAftermath {threat} />{/if}

{#if choosing && landed}
  <ThreatConsequences {threat} {danger} onclose={() => (choosing = false)} />
{/if}
