<!-- Those who are called, before any of them has a die in hand. -->
<script lang="ts">
  import { listOf, type Mention } from '@open-stakes/rules';
  import type { Cast } from './cast.ts';
  import Name from './Name.svelte';
  import Side from './Side.svelte';

  const { cast, people }: { cast: Cast; people: Mention[] } = $props();
</script>

<Side {cast} {people} color="var(--line-strong)">
  {#snippet caption()}<Name name={listOf(people.map(({ name }) => name))} />{/snippet}
</Side>
