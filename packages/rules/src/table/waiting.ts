import type { Awaited } from '../core/waiting.ts';
import { pipsAwaits } from '../games/pips/waiting.ts';
import { ticAwaits } from '../games/tic/waiting.ts';
import type { RoomView } from '../engine/views.ts';

/** Whose move it is. An open call comes first, since a pip round waits for it. */
export function waitingOn(view: RoomView): Awaited[] {
  if (view.safety.paused) return [];
  return [...ticAwaits(view), ...pipsAwaits(view)];
}
