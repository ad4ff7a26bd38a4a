<script lang="ts">
  import type { RecentRoll } from '@open-stakes/rules';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import RollRulings from './RollRulings.svelte';

  const { roll }: { roll: RecentRoll } = $props();
</script>

<Disclosure summary="Consequences and rulings"><RollRulings {roll} /></Disclosure>
