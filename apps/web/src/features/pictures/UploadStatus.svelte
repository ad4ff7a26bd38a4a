<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../../ui/Button.svelte';
  import Progress from '../files/Progress.svelte';
  import type { PictureUploads } from './uploads.svelte.ts';

  const { uploads }: { uploads: PictureUploads } = $props();
  const { busy, done, total, fraction, skipped } = $derived(uploads);
</script>

{#if busy}
  <Progress
    label={total > 1 ? `Uploading ${done + 1} of ${total}` : 'Uploading'}
    fraction={(done + fraction) / total}
  />
{/if}
{#if skipped.length > 0}
  <div class="skipped">
    <div role="alert">
      {#each skipped as { name, reason }, index (index)}
        <p>"<bdi>{name}</bdi>" was skipped. {reason}</p>
      {/each}
    </div>
    <Button small variant="quiet" icon={X} aria-label="Dismiss" onclick={uploads.dismiss} />
  </div>
{/if}

<style>
  .skipped {
    display: flex;
    align-items: start;
    justify-content: space-between;
    width: 100%;
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
