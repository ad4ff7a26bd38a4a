<script lang="ts">
  import { countOf, listOf } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { DiceReport } from './dice-report.ts';
  import Finding from './Finding.svelte';
  import { seatName } from './seat-name.ts';

  const MOST_LISTED = 5;

  const { report }: { report: DiceReport } = $props();
  const room = getRoom();

  // What this browser saw live counts too: the record may have been tidied since.
  const faults = $derived([...room.alarms, ...report.faults]);
  const lines = $derived([
    ...new Set(
      faults.map(({ seat, message }) =>
        seat === null ? message : `Rolling for ${seatName(room.view, seat)}: ${message}`,
      ),
    ),
  ]);
  const reseeded = $derived([
    ...new Set(report.reseeds.map(({ seat }) => seatName(room.view, seat))),
  ]);
</script>

{#if lines.length > 0}
  <Finding verdict="failed" title="These dice do not check out">
    {#each lines.slice(0, MOST_LISTED) as line (line)}<span class="typed">{line}</span>{/each}
    {#if lines.length > MOST_LISTED}<span>And {lines.length - MOST_LISTED} more.</span>{/if}
  </Finding>
{:else if report.receipts > 0}
  <Finding verdict="verified" title="Every receipt checks out">
    This browser has just worked out {countOf(report.dice, 'die', 'dice')} again, from
    {countOf(report.receipts, 'receipt')}. Every face matches, and none is missing.
  </Finding>
{:else}
  <p class="hint">Nothing has been rolled yet. Every die that is will be counted here.</p>
{/if}

{#if reseeded.length > 0}
  <p class="card hint">
    <strong>{countOf(report.reseeds.length, 'reseed')}.</strong>
    The server replaced the sealed seed of <bdi>{listOf(reseeded)}</bdi> without opening it. That is normal
    after a backup is restored; otherwise, ask the host why.
  </p>
{/if}

<style>
  span {
    display: block;
  }
</style>
