import type { Audience } from '../views.ts';
import type { Safety } from './state.ts';

export type SafetyView = Safety;

export function safetyView(safety: Safety, audience: Audience): SafetyView {
  return audience === 'spectator' ? { paused: safety.paused } : safety;
}
