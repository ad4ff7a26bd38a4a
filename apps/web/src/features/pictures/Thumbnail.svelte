<!-- A small picture that is fetched only once it is scrolled to, since a list may hold hundreds. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Picture from './Picture.svelte';

  const { image, icon: Icon }: { image: string | null; icon: LucideIcon } = $props();
  let seen = $state(false);

  function watch(frame: Element) {
    const observer = new IntersectionObserver((changes) => {
      seen ||= changes.some(({ isIntersecting }) => isIntersecting);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<span aria-hidden="true" {@attach watch}>
  <Icon size={20} />
  {#if image && seen}<Picture {image} alt="" />{/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--thumbnail-size, var(--target));
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--text-soft);
  }

  span :global(img) {
    position: absolute;
    height: 100%;
  }
</style>
