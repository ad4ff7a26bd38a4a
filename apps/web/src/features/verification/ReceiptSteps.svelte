<script lang="ts">
  import type { Receipt } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';

  const { receipt, roller }: { receipt: Receipt; roller: string } = $props();
</script>

<ol class="stack bare-list">
  <li>
    <p>The server sealed a secret seed, and showed everyone its fingerprint.</p>
    <p class="value"><span class="eyebrow">Commitment</span> <code>{receipt.commitment}</code></p>
  </li>
  <li>
    <p><bdi>{roller}</bdi>'s browser then added a random number of its own.</p>
    <p class="value"><span class="eyebrow">Nonce</span> <code>{receipt.nonce}</code></p>
  </li>
  <li>
    <p>The server opened the seed. Together, the two decide the faces.</p>
    <p class="value"><span class="eyebrow">Seed</span> <code>{receipt.seed}</code></p>
    <p class="row">
      {#each receipt.dice as { sides, face }, index (index)}<Die {sides} {face} />{/each}
    </p>
  </li>
</ol>

<style>
  ol {
    counter-reset: step;
    font-size: var(--text-sm);
  }

  li {
    position: relative;
    display: grid;
    gap: var(--space-1);
    padding-inline-start: 2rem;
    counter-increment: step;
  }

  li::before {
    position: absolute;
    inset-inline-start: 0;
    width: 1.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    font-family: var(--font-display);
    line-height: 1.375rem;
    text-align: center;
    content: counter(step);
  }

  .value {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--sunken);
  }

  code {
    display: block;
    font-size: var(--text-xs);
    word-break: break-all;
  }
</style>
