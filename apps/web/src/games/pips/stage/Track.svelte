<!-- How far the players have come against a danger, if it has a track. -->
<script lang="ts">
  import type { Danger } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { danger }: { danger: Danger } = $props();
  const room = getRoom();
</script>

{#if danger.progress && !danger.defeated}
  {const { filled, segments } = $derived(danger.progress)}
  <span class="track">
    <span class="segments" role="img" aria-label="Progress: {filled} of {segments}">
      {#each { length: segments }, index (index)}<i class={{ filled: index < filled }}></i>{/each}
    </span>
    {#if room.isGm && room.moment.pips?.phase === 'judgement'}
      <Lazy load={() => import('../desk/FillButton.svelte')} props={{ danger }} />
    {/if}
  </span>
{/if}

<style>
  .track,
  .segments {
    display: inline-flex;
    align-items: center;
    gap: 2px;
  }

  i {
    width: 0.7rem;
    height: 0.45rem;
    border: 1px solid var(--line-strong);
    border-radius: 2px;
    transition: background 400ms ease-out;
  }

  .filled {
    border-color: var(--good);
    background: var(--good);
  }
</style>
