<!-- Marks whatever the desk shows for an open call that the call itself does not have. -->
<script lang="ts">
  import { isolateNames } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import type { CallChange } from './call-change.ts';

  const { change }: { change: CallChange } = $props();
</script>

{#if change.differences.length > 0}
  <div>
    <p class="typed clamped"><b>Not sent yet:</b> {isolateNames(change.differences.join(' · '))}</p>
    <Button small variant="quiet" onclick={() => change.discard()}>Discard</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    width: 100%;
  }

  p {
    --lines: 3;

    flex: 1;
    min-width: 0;
    color: var(--caution);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
</style>
