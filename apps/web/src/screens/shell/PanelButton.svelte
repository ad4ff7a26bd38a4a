<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';
  import { PANELS } from './panels.ts';
  import { getRoom, type PanelName } from '../../room/room.svelte.ts';

  const { panel, ...button }: ButtonProps & { panel: PanelName } = $props();
  const room = getRoom();

  const { label, icon, by } = $derived(PANELS[panel]);
  const allowed = $derived({ anyone: true, seat: room.actor !== null, gm: room.isGm }[by]);
</script>

{#if allowed}
  <Button variant="quiet" {icon} {...button} onclick={() => (room.panel = panel)}>{label}</Button>
{/if}
