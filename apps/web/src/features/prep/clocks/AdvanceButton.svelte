<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Clock } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';

  const { clock }: { clock: Clock } = $props();
</script>

<CommandButton
  small
  variant="quiet"
  icon={Plus}
  data-repeats
  aria-label="Advance {clock.name}"
  command={{ type: 'clock.set', clock: clock.id, filled: clock.filled + 1 }}
/>
