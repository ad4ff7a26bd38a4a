<!-- A new character's five dice: a suggested spread, and any two swapped. -->
<script lang="ts">
  import { CHOICES, type Choice, type Spread } from '@open-stakes/rules';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import SpreadSwapper from './SpreadSwapper.svelte';
  import { SUGGESTED_SPREADS } from './spreads.ts';

  let { name = $bindable(), spread = $bindable() }: { name: string; spread: Spread } = $props();

  const suggested = $derived(
    SUGGESTED_SPREADS.find(({ value }) => CHOICES.every((each) => value[each] === spread[each])),
  );
  const options = $derived(
    suggested ? SUGGESTED_SPREADS : [...SUGGESTED_SPREADS, { value: spread, label: 'Your own' }],
  );

  function swap([left, right]: [Choice, Choice]) {
    spread = { ...spread, [left]: spread[right], [right]: spread[left] };
  }
</script>

<div>
  <TextField label="Character" bind:value={name} />
  <Select
    label="Spread"
    {options}
    bind:value={() => suggested?.value ?? spread, (picked) => (spread = picked)}
  />
</div>
<SpreadSwapper {spread} onswap={swap} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
