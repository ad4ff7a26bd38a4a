<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import WatchedStage from '../spectator/WatchedStage.svelte';
  import JoinCode from './JoinCode.svelte';

  const { playerKey }: { playerKey: string | null } = $props();
  const room = getRoom();
</script>

<div class="tv">
  {#if room.moment.paused}<p class="display" role="status">The game is paused</p>{/if}
  <div class="stage"><WatchedStage unattended /></div>
  {#if playerKey && room.view.showsJoinCode}<JoinCode key={playerKey} />{/if}
</div>

<style>
  .tv {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100%;
    cursor: none;
  }

  .stage {
    grid-area: 2 / 1;
  }

  p {
    grid-column: 1 / -1;
    padding: var(--space-1);
    border-bottom: 1px solid var(--caution);
    color: var(--caution);
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
