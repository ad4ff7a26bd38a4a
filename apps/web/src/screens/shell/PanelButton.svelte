<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';
  import { mayOpen, PANELS } from './panels.ts';
  import { getRoom, type PanelName } from '../../room/room.svelte.ts';

  type Props = ButtonProps & { panel: PanelName; onopen?: () => void };

  const { panel, onopen, ...button }: Props = $props();
  const room = getRoom();

  const { label, icon } = $derived(PANELS[panel]);
  const allowed = $derived(mayOpen(room, PANELS[panel]));

  function open() {
    onopen?.();
    room.panel = panel;
  }
</script>

{#if allowed}
  <Button variant="quiet" {icon} {...button} onclick={open}>{label}</Button>
{/if}
