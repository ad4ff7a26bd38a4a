<script lang="ts">
  import type { Choice } from '@open-stakes/rules';
  import { CHOICE_ICONS, colorOf } from './look.ts';

  const { choice, size = 16 }: { choice: Choice; size?: number } = $props();
  const Icon = $derived(CHOICE_ICONS[choice]);
</script>

<span style:color={colorOf(choice)}><Icon {size} aria-hidden="true" /></span>

<style>
  span {
    display: inline-flex;
  }
</style>
