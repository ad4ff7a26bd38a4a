<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import CommandButton from '../../room/CommandButton.svelte';

  const { roll }: { roll: { formula: string; label: string } } = $props();
</script>

<CommandButton
  variant="quiet"
  small
  icon={RotateCw}
  command={{ type: 'talk.roll', formula: `${roll.formula} # ${roll.label}` }}
  aria-label="Roll again"
/>
