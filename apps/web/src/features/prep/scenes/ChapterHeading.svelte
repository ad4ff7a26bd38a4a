<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { countOf } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    /** Without a chapter, it sets the scenes below it apart from the chapter above. */
    chapter: string | undefined;
    scenes: number;
    open: boolean;
    ontoggle: (chapter: string) => void;
    onedit: (chapter: string) => void;
  }

  const { chapter, scenes, open, ontoggle, onedit }: Props = $props();
</script>

<li>
  {#if chapter}
    <h3 class="eyebrow">
      <button type="button" aria-expanded={open} onclick={() => ontoggle(chapter)}>
        <ChevronRight size={14} aria-hidden="true" /><bdi>{chapter}</bdi>
      </button>
    </h3>
    {#if !open}<span class="hint">{countOf(scenes, 'scene')}</span>{/if}
    <Button
      small
      variant="quiet"
      icon={Pencil}
      aria-label="Edit the chapter {chapter}"
      onclick={() => onedit(chapter)}
    />
  {:else}
    <h3 class="eyebrow">In no chapter</h3>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-height: 2rem;
  }

  h3 {
    flex: 1;
    min-width: 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
    letter-spacing: inherit;
    text-align: start;
    text-transform: inherit;
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }

  .hint {
    font-size: var(--text-xs);
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--target);
    }
  }
</style>
