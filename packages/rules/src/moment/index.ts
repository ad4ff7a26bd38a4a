export { type DebtShown } from './debt.ts';
export { proposalsShown } from './dice.ts';
export type {
  CallShown,
  Declaration,
  ProposalShown,
  RollShown,
  Sides,
  StakesShown,
} from './dice.ts';
export * from './moment.ts';
export type { PipPlayerShown, PipsShown, PipTurnShown, ThreatShown } from './pips.ts';
export type { EntranceShown } from './entrance.ts';
export type { LineShown } from './line.ts';
export type { SpotlightShown } from './spotlight.ts';
