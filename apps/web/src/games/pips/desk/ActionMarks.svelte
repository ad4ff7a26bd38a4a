<script lang="ts">
  import { ACTION_MARKS, type Mention, type PipTurnShown } from '@open-stakes/rules';
  import Marks from './Marks.svelte';

  const { turn, who }: { turn: PipTurnShown; who: Mention } = $props();
</script>

<Marks
  label="Mark {who.name}'s action"
  marks={ACTION_MARKS}
  current={turn.mark}
  command={(mark) => ({ type: 'pips.markAction', turn: turn.id, mark })}
/>
