import type { PipPhase } from '@open-stakes/rules';

/** The phases of a pip scene, as they are told to people who only watch. */
export const PHASE_NAMES: Record<PipPhase, string> = {
  questions: 'The scene is set',
  rolling: 'Rolling for pips',
  dangers: 'The dangers act',
  players: 'The players act',
  judgement: 'Judgement',
};
