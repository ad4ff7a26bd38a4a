import type { PanelName } from '../../room/room.svelte.ts';

let interrupted: PanelName | null = null;

/** A new key means a new connection and a new screen, in which this panel should still be open. */
export function reopenAfterReconnect(panel: PanelName | null): void {
  interrupted = panel;
}

export function takeInterruptedPanel(): PanelName | null {
  const panel = interrupted;
  interrupted = null;
  return panel;
}
