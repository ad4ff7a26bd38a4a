<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import AuditFindings from './AuditFindings.svelte';
  import { reportOn } from './dice-report.ts';
  import FaceChart from './FaceChart.svelte';
  import ProofLimits from './ProofLimits.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const fileName = `receipts-${room.client.link.room}.jsonl`;

  async function check() {
    const { seats } = room.view;
    const response = await room.client.request('receipts');
    const lines = await response.text();
    return { lines, report: await reportOn(lines, seats) };
  }

  let checking = $state.raw(check());

  function download(lines: string) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([lines], { type: 'application/jsonl' }));
    link.download = fileName;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

<Dialog title="The dice of this room" shape="wide" {onclose}>
  {#await checking}
    <p class="hint" role="status">Checking every roll…</p>
  {:then { lines, report }}
    <AuditFindings {report} />

    {#if report.charts.length > 0}
      <p class="hint">
        Each bar is how often a face came up, and the upright line is how often it was expected. The
        shaded band is the range that chance allows. It is wide until a die has been rolled a great
        deal: streaks are what fair dice do.
      </p>
      <div class="charts">
        {#each report.charts as chart (chart.sides)}<FaceChart {chart} />{/each}
      </div>
    {/if}

    <Disclosure summary="What receipts prove, and what they do not"><ProofLimits /></Disclosure>

    {#if lines !== ''}
      <div class="row download">
        <Button icon={Download} onclick={() => download(lines)}>Download the receipts</Button>
        <p class="hint">Check them offline with <code>open-stakes verify {fileName}</code></p>
      </div>
    {/if}
  {:catch}
    <p role="alert">The receipts could not be fetched. Check your connection.</p>
    <div><Button onclick={() => void (checking = check())}>Try again</Button></div>
  {/await}
</Dialog>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .download {
    gap: var(--space-3);
  }
</style>
