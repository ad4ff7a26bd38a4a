<!-- “Today, I choose Words”, with the Choice in its colour. -->
<script lang="ts">
  import { CHOICE_NAMES, lineFor, type Choice } from '@open-stakes/rules';
  import { colorOf } from './look.ts';

  const { choice, committed }: { choice: Choice; committed: boolean } = $props();
  const name = $derived(CHOICE_NAMES[choice]);
  const opening = $derived(lineFor(choice, committed).replace(name, ''));
</script>

<span class="display">“{opening}<b style:color={colorOf(choice)}>{name}</b>”</span>

<style>
  b {
    font-weight: 650;
  }
</style>
