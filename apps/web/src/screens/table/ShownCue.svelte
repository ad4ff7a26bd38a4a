<!-- Leads to what a GM is showing, where the stage is out of sight. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { SpotlightShown } from '@open-stakes/rules';
  import Picture from '../../features/pictures/Picture.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { shown }: { shown: SpotlightShown | null } = $props();
  const room = getRoom();
</script>

<div aria-live="polite">
  {#if shown}
    <button type="button" onclick={() => (room.pane = 'table')}>
      <span class="preview">
        <Presentation size={18} aria-hidden="true" />
        {#if shown.picture}<Picture image={shown.picture} alt="" />{/if}
      </span>
      <span class="clamped">
        {shown.to ? 'Shown to some' : 'Shown to all'}: <bdi>{shown.title || 'a picture'}</bdi>
      </span>
      <ChevronRight size={18} aria-hidden="true" />
    </button>
  {/if}
</div>

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding: 0 var(--space-2);
    border: 0;
    border-inline-start: 3px solid var(--gold);
    background: var(--raised);
    font-size: var(--text-sm);
    line-height: 1.25;
    outline-offset: -2px;
    text-align: start;
  }

  .preview {
    position: relative;
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
  }

  .preview :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  bdi {
    font-weight: 600;
  }
</style>
