<script lang="ts">
  import { ACTION_MARKS, type PipTurn } from '@open-stakes/rules';
  import Marks from './Marks.svelte';

  const { turn, name }: { turn: PipTurn; name: string } = $props();
</script>

<Marks
  label="Mark {name}'s action"
  marks={ACTION_MARKS}
  current={turn.mark}
  command={(mark) => ({ type: 'pips.markAction', turn: turn.id, mark })}
/>
