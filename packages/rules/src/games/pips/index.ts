export * from './advice.ts';
export { isHiddenDanger, knownDangers, limitsOfDanger } from './dangers.ts';
export { owedBargains } from './debts.ts';
export * from './dice.ts';
export type { PipsEntry } from './entries/index.ts';
export type { ThreatMention } from './entries/parts.ts';
export { priceInWords } from './facts.ts';
export * from './hands.ts';
export { currentDangerLevel } from './pivotal.ts';
export { dangerPlan, type DangerPlan } from './setup.ts';
export type {
  BargainOffer,
  BargainPrice,
  Danger,
  PipHand,
  PipOptions,
  PipRound,
  PipScene,
  PipsSecrets,
  PipsState,
  PipThreat,
  PipTurn,
} from './state.ts';
export * from './terms.ts';
export { withTracks, type SceneTracks } from './tracks.ts';
export * from './turns.ts';
