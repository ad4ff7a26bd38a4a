<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Menu from '@lucide/svelte/icons/menu';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import PanelButton from './PanelButton.svelte';
  import type { PanelName } from '../../room/room.svelte.ts';

  /** On a narrow screen, the top bar's own panels move in here. */
  const { topBarPanels }: { topBarPanels: readonly PanelName[] } = $props();

  const MENU_PANELS = [
    'people',
    'lines',
    'options',
    'session',
    'replays',
    'dice',
    'export',
    'keys',
  ] as const;
  const menuId = $props.id();
  const closesMenu = { popovertarget: menuId, popovertargetaction: 'hide' } as const;
</script>

<Button variant="quiet" icon={Menu} aria-label="Menu" popovertarget={menuId} />
<div id={menuId} popover="auto">
  <div class="narrow-only">
    {#each topBarPanels as panel (panel)}
      <PanelButton {panel} wide {...closesMenu} />
    {/each}
  </div>
  {#each MENU_PANELS as panel (panel)}
    <PanelButton {panel} wide {...closesMenu} />
  {/each}
  <Button variant="quiet" icon={House} wide onclick={() => location.assign(BASE)}>All rooms</Button>
</div>

<style>
  [popover] {
    inset: 3.25rem var(--space-2) auto auto;
    width: 16rem;
    max-height: calc(100dvh - 4rem);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  [popover] :global(.button) {
    justify-content: flex-start;
    gap: var(--space-3);
    color: var(--text);
  }

  @media (width >= 45rem) {
    .narrow-only {
      display: none;
    }
  }
</style>
