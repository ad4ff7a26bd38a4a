<script lang="ts">
  import type { ClockFace } from '@open-stakes/rules';

  const { clock, size = '2rem' }: { clock: ClockFace; size?: string } = $props();
  const { segments, filled } = $derived(clock);

  /** Where a segment's edge meets the rim, clockwise from the top. */
  function rim(edge: number): string {
    const angle = (edge / segments) * 2 * Math.PI;
    return `${Math.sin(angle)} ${-Math.cos(angle)}`;
  }
</script>

<svg
  viewBox="-1.1 -1.1 2.2 2.2"
  class={{ full: filled === segments }}
  style:width={size}
  aria-hidden="true"
>
  {#each { length: segments }, index (index)}
    <path class={{ filled: index < filled }} d="M0 0L{rim(index)}A1 1 0 0 1 {rim(index + 1)}Z" />
  {/each}
</svg>

<style>
  svg {
    color: var(--caution);
  }

  .full {
    color: var(--bad);
  }

  path {
    fill: var(--sunken);
    stroke: var(--text-soft);
    stroke-linejoin: round;
    stroke-width: 0.07;
    transition: fill 400ms ease-out;
  }

  .filled {
    fill: currentColor;
    stroke: var(--ground);
  }
</style>
