<script lang="ts">
  import { fullTime, shortTime } from './times.ts';

  const { at }: { at: number } = $props();
</script>

<time datetime={new Date(at).toISOString()} title={fullTime(at)}>{shortTime(at)}</time>

<style>
  time {
    color: var(--text-soft);
    font: 400 var(--text-xs) var(--font-plain);
    white-space: nowrap;
  }
</style>
