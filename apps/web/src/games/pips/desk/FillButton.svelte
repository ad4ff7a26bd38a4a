<!-- Fills a segment for an action that counters nothing, and offers the defeat once all are full. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Danger } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';

  const { danger }: { danger: Danger } = $props();
  const { filled, segments } = $derived(danger.progress ?? { filled: 0, segments: 0 });
</script>

{#if filled < segments}
  <CommandButton
    small
    variant="quiet"
    icon={Plus}
    data-repeats
    aria-label="Add progress against {danger.name}"
    command={{ type: 'pips.setProgress', danger: danger.id, segments, filled: filled + 1 }}
  />
{:else}
  <CommandButton
    small
    variant="danger"
    icon={Skull}
    aria-label="The track is full: defeat {danger.name}"
    command={{ type: 'pips.defeatDanger', danger: danger.id }}
  />
{/if}
