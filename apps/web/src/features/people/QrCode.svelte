<script lang="ts">
  import { encode } from 'uqr';

  /** The blank margin that scanners need, in modules. */
  const QUIET_ZONE = 4;

  const { link, label }: { link: string; label: string } = $props();

  const { size, data } = $derived(encode(link, { ecc: 'M', border: QUIET_ZONE }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code: {label}">
  <path d={modules} />
</svg>

<style>
  /* Dark on light in both themes: many scanners cannot read the reverse. */
  svg {
    align-self: center;
    width: var(--qr-size, 11rem);
    border-radius: var(--radius);
    background: var(--white-die);
    fill: var(--white-die-ink);
    shape-rendering: crispEdges;
  }
</style>
