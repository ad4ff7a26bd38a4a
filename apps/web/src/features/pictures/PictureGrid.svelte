<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import type { Snippet } from 'svelte';
  import type { ListedPicture } from './listing.ts';
  import Thumbnail from './Thumbnail.svelte';

  /** `caption` goes under each picture. */
  const { images, caption }: { images: ListedPicture[]; caption: Snippet<[ListedPicture]> } =
    $props();
</script>

<ul class="bare-list">
  {#each images as image, index (image.id)}
    <li class="card stack" aria-label="Picture {index + 1}">
      <Thumbnail image={image.id} alt="Picture {index + 1}" icon={ImageIcon} />
      {@render caption(image)}
    </li>
  {/each}
</ul>

<style>
  ul {
    --thumbnail-size: 100%;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-2);
  }

  li {
    gap: var(--space-2);
    padding: var(--space-2);
  }
</style>
