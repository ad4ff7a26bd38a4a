<script lang="ts">
  import { THREAT_MARKS, type Danger, type PipThreat } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import Marks from './Marks.svelte';

  const { threat, danger }: { threat: PipThreat; danger: Danger } = $props();
</script>

<Marks
  label="Mark {danger.name}"
  marks={THREAT_MARKS}
  current={threat.mark}
  command={(mark) => ({ type: 'pips.markThreat', threat: threat.id, mark })}
>
  <CommandButton
    small
    variant="quiet"
    aria-pressed={danger.defeated}
    command={{ type: 'pips.defeatDanger', danger: danger.id, defeated: !danger.defeated }}
  >
    Defeat
  </CommandButton>
</Marks>
