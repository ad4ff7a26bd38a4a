<script lang="ts">
  import type { ClockFace } from '@open-stakes/rules';
  import Dial from './Dial.svelte';

  const { clock, size, secret }: { clock: ClockFace; size?: string; secret?: boolean } = $props();
</script>

<span class="reading">
  <Dial {clock} {size} />
  <span>
    <bdi class="display">{clock.name}</bdi>
    <span class="count">{clock.filled} of {clock.segments}{secret ? ' · secret' : ''}</span>
  </span>
</span>

<style>
  .reading {
    display: inline-flex;
    flex-grow: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    text-align: start;
  }

  bdi {
    font-weight: 600;
  }

  .count {
    display: block;
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 400;
    line-height: 1.2;
  }
</style>
