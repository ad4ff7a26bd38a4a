<script lang="ts">
  import type { Danger } from '@open-stakes/rules';
  import Select from '../../../ui/Select.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { TRACK_LENGTHS } from '../tracks.ts';

  const { danger }: { danger: Danger } = $props();
  const room = getRoom();

  const { filled, segments } = $derived(danger.progress ?? { filled: 0, segments: 0 });

  const fillings = $derived(
    Array.from({ length: segments + 1 }, (_, value) => ({ value, label: `${value} filled` })),
  );

  function set(segments: number, filled: number) {
    const track = { segments, filled: Math.min(filled, segments) };
    void room.send({ type: 'pips.setProgress', danger: danger.id, ...track });
  }
</script>

<div class="row">
  <Select
    label="Progress track"
    hideLabel
    options={TRACK_LENGTHS}
    bind:value={() => segments, (size) => set(size, filled)}
  />
  {#if segments > 0}
    <Select
      label="Segments filled"
      hideLabel
      options={fillings}
      bind:value={() => filled, (count) => set(segments, count)}
    />
  {/if}
</div>
