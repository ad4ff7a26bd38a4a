<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Menu from '@lucide/svelte/icons/menu';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import PanelButton from './PanelButton.svelte';
  import type { PanelName } from '../../room/room.svelte.ts';

  interface Props {
    topBarPanels: readonly PanelName[];
    /** Whether a wide top bar shows them now. Otherwise they are in here. */
    inBar: boolean;
  }

  const { topBarPanels, inBar }: Props = $props();

  const MENU_PANELS = [
    'people',
    'lines',
    'ledger',
    'options',
    'session',
    'chronicle',
    'replays',
    'dice',
    'export',
    'discord',
    'keys',
  ] as const;
  const menuId = $props.id();

  let open = $state(false);
  let menu: HTMLElement;

  /** The focus goes back to the menu's button, so that a dialog can return it there. */
  function close() {
    open = false;
    menu.querySelector('button')?.focus();
  }

  function closeOnEscape({ key }: KeyboardEvent) {
    if (open && key === 'Escape') close();
  }

  function closeIfOutside({ target }: Event) {
    if (target instanceof Node && !menu.contains(target)) open = false;
  }
</script>

<svelte:document
  onkeydown={closeOnEscape}
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
/>

<div bind:this={menu}>
  <Button
    variant="quiet"
    icon={Menu}
    aria-label="Menu"
    aria-expanded={open}
    aria-controls={menuId}
    onclick={() => (open = !open)}
  />
  <div id={menuId} class="items" hidden={!open}>
    <div class={{ 'narrow-only': inBar }}>
      {#each topBarPanels as panel (panel)}
        <PanelButton {panel} wide onopen={close} />
      {/each}
    </div>
    {#each MENU_PANELS as panel (panel)}
      <PanelButton {panel} wide onopen={close} />
    {/each}
    <Button variant="quiet" icon={House} wide onclick={() => location.assign(BASE)}>
      All rooms
    </Button>
  </div>
</div>

<style>
  .items {
    position: fixed;
    z-index: 10;
    overflow: auto;
    inset: 3rem var(--space-2) auto auto;
    width: 16rem;
    max-height: calc(100dvh - 4rem);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  .items :global(.button) {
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
