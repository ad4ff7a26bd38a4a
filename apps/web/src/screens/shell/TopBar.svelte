<script lang="ts">
  import Die from '../../ui/dice/Die.svelte';
  import PauseButton from '../../features/safety/PauseButton.svelte';
  import ConnectionStatus from './ConnectionStatus.svelte';
  import OpenPanel from './OpenPanel.svelte';
  import PanelButton from './PanelButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import RoomMenu from './RoomMenu.svelte';

  const TOP_BAR_PANELS = ['invite', 'rules'] as const;
  const room = getRoom();
</script>

<header>
  <span class="mark" aria-hidden="true">
    <Die sides={10} face={10} symbol="" gold size="1.5rem" />
  </span>
  <h1><bdi>{room.view.title}</bdi></h1>
  <div class="wide-only">
    {#each TOP_BAR_PANELS as panel (panel)}<PanelButton {panel} />{/each}
  </div>
  {#if room.actor}<PauseButton />{/if}
  <ConnectionStatus />
  <RoomMenu topBarPanels={TOP_BAR_PANELS} />
</header>

<OpenPanel />

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 3.125rem;
    padding-inline: var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .mark {
    display: flex;
    margin-inline-end: var(--space-2);
  }

  h1 {
    flex: 1;
    min-width: 3rem;
    overflow: hidden;
    font-size: 1.125rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .wide-only {
    display: flex;
  }

  @media (width < 45rem) {
    .mark,
    .wide-only {
      display: none;
    }
  }
</style>
