<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import Die from '../../ui/dice/Die.svelte';
  import PauseButton from '../../features/safety/PauseButton.svelte';
  import ConnectionStatus from './ConnectionStatus.svelte';
  import OpenPanel from './OpenPanel.svelte';
  import PanelButton from './PanelButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import RoomMenu from './RoomMenu.svelte';

  const TOP_BAR_PANELS = ['invite', 'cast', 'rules'] as const;
  const { children }: { children?: Snippet } = $props();
  const room = getRoom();

  // In a scene the GM has enough to look at, and finds them in the menu.
  const inBar = $derived(!room.isGm || !room.game.scene);
</script>

<header>
  <span class="mark" aria-hidden="true">
    <Die sides={10} face={10} symbol="" gold size="1.5rem" />
  </span>
  <h1><bdi>{room.view.title}</bdi></h1>
  {@render children?.()}
  <div class="wide-only" hidden={!inBar}>
    {#each TOP_BAR_PANELS as panel (panel)}<PanelButton {panel} />{/each}
  </div>
  {#if room.actor && room.presence.watching > 0}
    <p class="hint watching" title="{room.presence.watching} watching">
      <Eye size={14} aria-hidden="true" />{room.presence.watching}
      <span class="visually-hidden">watching</span>
    </p>
  {/if}
  {#if room.actor}<PauseButton />{/if}
  <ConnectionStatus />
  <RoomMenu topBarPanels={TOP_BAR_PANELS} {inBar} />
</header>

<OpenPanel />

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    min-height: var(--target);
    padding-inline: var(--space-3) var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .mark {
    display: flex;
    margin-inline-end: var(--space-2);
  }

  h1 {
    flex: 1 1 8rem;
    min-width: 0;
    overflow: hidden;
    font-size: 1.125rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .wide-only {
    display: flex;
  }

  .watching {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  @media (width < 45rem) {
    .mark,
    .wide-only {
      display: none;
    }
  }
</style>
