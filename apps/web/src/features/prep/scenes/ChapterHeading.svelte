<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Button from '../../../ui/Button.svelte';

  /** Without a chapter, it sets the scenes below it apart from the chapter above. */
  const { chapter, onedit }: { chapter: string | undefined; onedit: (chapter: string) => void } =
    $props();
</script>

<li>
  <h3 class="eyebrow"><bdi>{chapter ?? 'In no chapter'}</bdi></h3>
  {#if chapter}
    <Button
      small
      variant="quiet"
      icon={Pencil}
      aria-label="Edit the chapter {chapter}"
      onclick={() => onedit(chapter)}
    />
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2rem;
    margin-top: var(--space-1);
    padding-inline: var(--space-1) var(--space-2);
  }
</style>
