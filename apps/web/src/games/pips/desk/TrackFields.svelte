<script lang="ts">
  import { countOf, LONGEST_TRACK, type Danger } from '@open-stakes/rules';
  import Select from '../../../ui/Select.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { danger }: { danger: Danger } = $props();
  const room = getRoom();

  const { filled, segments } = $derived(danger.progress ?? { filled: 0, segments: 0 });

  function upTo(most: number, label: (value: number) => string) {
    return Array.from({ length: most + 1 }, (_, value) => ({ value, label: label(value) }));
  }

  function set(segments: number, filled: number) {
    const track = { segments, filled: Math.min(filled, segments) };
    void room.send({ type: 'pips.setProgress', danger: danger.id, ...track });
  }
</script>

<div class="row">
  <Select
    label="Progress track"
    hideLabel
    options={upTo(LONGEST_TRACK, (size) =>
      size === 0 ? 'No progress track' : `A track of ${countOf(size, 'segment')}`,
    )}
    bind:value={() => segments, (size) => set(size, filled)}
  />
  {#if segments > 0}
    <Select
      label="Segments filled"
      hideLabel
      options={upTo(segments, (count) => `${count} filled`)}
      bind:value={() => filled, (count) => set(segments, count)}
    />
  {/if}
</div>
