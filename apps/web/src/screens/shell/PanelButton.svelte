<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';
  import { PANELS } from './panels.ts';
  import { getRoom, type PanelName } from '../../room/room.svelte.ts';

  type Props = ButtonProps & { panel: PanelName; onopen?: () => void };

  const { panel, onopen, ...button }: Props = $props();
  const room = getRoom();

  const { label, icon, by } = $derived(PANELS[panel]);
  const allowed = $derived({ anyone: true, seat: room.actor !== null, gm: room.isGm }[by]);

  function open() {
    onopen?.();
    room.panel = panel;
  }
</script>

{#if allowed}
  <Button variant="quiet" {icon} {...button} onclick={open}>{label}</Button>
{/if}
