<!-- Those who wait for their entrance in the running scene. Only GMs know of them. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { waitingOffStage } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { gmIsBusy } from '../../room/crowding.ts';
  import { getRoom } from '../../room/room.svelte.ts';

  const { full }: { full: boolean } = $props();
  const room = getRoom();
  const waiting = $derived(room.view.gm ? waitingOffStage(room.view.gm) : []);
  const most = $derived(gmIsBusy(room) || room.moment.pips ? 1 : 2);
</script>

{#if waiting.length > 0}
  <h2 class="eyebrow">Off stage</h2>
  <ul class="bare-list stack">
    {#each full ? waiting : waiting.slice(0, most) as { id, name } (id)}
      <li class="card" aria-label={name}>
        <EyeOff size={16} aria-hidden="true" />
        <bdi>{name}</bdi>
        <CommandButton small aria-label="Enter {name}" command={{ type: 'npc.enter', npc: id }}>
          Enter
        </CommandButton>
      </li>
    {/each}
  </ul>
  {#if !full && waiting.length > most}
    <p class="hint">Details has {waiting.length - most} more.</p>
  {/if}
{/if}

<style>
  h2 {
    margin-top: var(--space-2);
  }

  h2,
  p {
    padding-inline: var(--space-1);
  }

  ul {
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 2px 2px 2px var(--space-2);
    border-style: dashed;
    color: var(--text-soft);
  }

  bdi {
    flex: 1;
    min-width: 0;
    font: var(--text-sm) / 1.2 var(--font-display);
  }
</style>
