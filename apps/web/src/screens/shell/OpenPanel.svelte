<script lang="ts">
  import { getRoom, type PanelName } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { tabStore } from '../../ui/storage.ts';
  import { mayOpen, PANELS } from './panels.ts';

  /** The panel that failed to load, for which the page was reloaded. */
  const WANTED = 'open-stakes:wanted-panel';
  const room = getRoom();

  function isPanel(name: string | null): name is PanelName {
    return name !== null && Object.hasOwn(PANELS, name);
  }

  const wanted = tabStore.getItem(WANTED);
  tabStore.removeItem(WANTED);
  if (isPanel(wanted)) room.panel = wanted;

  // A co-GM who is demoted must not be left looking at secrets.
  $effect.pre(() => {
    if (room.panel && !mayOpen(room, PANELS[room.panel])) room.panel = null;
  });
</script>

{#if room.panel}
  {#key room.panel}
    <Lazy
      load={PANELS[room.panel].load}
      props={{ onclose: () => (room.panel = null) }}
      onreload={() => tabStore.setItem(WANTED, room.panel ?? '')}
    />
  {/key}
{/if}
