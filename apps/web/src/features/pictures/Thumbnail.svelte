<!-- A small picture that is fetched only once it is scrolled to, since a list may hold hundreds. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Picture from './Picture.svelte';

  const {
    image,
    alt,
    icon: Icon,
  }: { image: string | null; alt: string; icon: LucideIcon } = $props();
  let seen = $state(false);

  function watch(frame: Element) {
    const observer = new IntersectionObserver((changes) => {
      seen ||= changes.some(({ isIntersecting }) => isIntersecting);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<span {@attach watch}>
  <Icon size={20} aria-hidden="true" />
  {#if image && seen}<Picture {image} {alt} />{/if}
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

  span > :global(.unavailable) {
    display: none;
  }

  span > :global(button),
  span > :global(button img) {
    position: absolute;
    inset: 0;
    height: 100%;
    max-height: none;
    object-fit: cover;
  }
</style>
