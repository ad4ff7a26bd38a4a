<!-- Reminds the GM of what ties the NPCs of a scene that is about to start to the cast. -->
<script lang="ts">
  import { debtsAwaitingIn, type CastScene } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import LedgerText from './LedgerText.svelte';

  const SHOWN = 2;

  const { scene }: { scene: CastScene } = $props();
  const room = getRoom();

  const ties = $derived(debtsAwaitingIn(room.view, scene));
</script>

{#if ties.length > 0}
  <div role="group" aria-label="Unfinished business in {scene.plan.title}">
    <p class="eyebrow">Unfinished business in <bdi>{scene.plan.title}</bdi></p>
    {#each ties.slice(0, SHOWN) as item (item.id)}<p><LedgerText {item} /></p>{/each}
    {#if ties.length > SHOWN}<p class="hint">And {ties.length - SHOWN} more in the ledger.</p>{/if}
  </div>
{/if}

<style>
  div {
    max-width: min(100%, 36rem);
    margin-inline: auto;
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--caution);
    font-size: var(--text-sm);
  }

  .eyebrow {
    color: var(--caution);
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
