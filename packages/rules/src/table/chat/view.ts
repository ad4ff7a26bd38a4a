import type { Audience } from '../../engine/views.ts';
import type { Safety } from './state.ts';

export type SafetyView = Safety;

/** Lines and veils are the table's own business. Spectators see only that the game is paused. */
export function safetyView(safety: Safety, audience: Audience): SafetyView {
  return audience === 'spectator' ? { paused: safety.paused, card: null, boundaries: [] } : safety;
}
