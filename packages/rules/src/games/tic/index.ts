export {
  attemptToJoin,
  attemptWith,
  dieOfAttempt,
  intentsIn,
  membersOf,
} from './calls/attempts.ts';
export {
  awaitedResister,
  isTooSoonToResist,
  callNaming,
  isRolled,
  mayAttempt,
  openChoices,
  opponentOf,
  presentStakesOf,
} from './calls/call.ts';
export { rollsAtOnce } from './calls/calling.ts';
export { hasChosen } from './calls/choosing.ts';
export { unrolledCommitments } from './calls/closing.ts';
export { intentOf } from './calls/declaring.ts';
export { proposalOf } from './calls/proposals.ts';
export * from './calls/prospect.ts';
export type * from './calls/state.ts';
export { asksToResist, needsNewStakes, type CallTerms } from './calls/terms.ts';
export * from './calls/turn.ts';
export { tellTerms } from './calls/words.ts';
export * from './choices.ts';
export { dieToBreak, nameWithin, tellDefeat } from './defeats.ts';
export type * from './entries/index.ts';
export { DEFEAT_TAKEN, loserOf } from './fights.ts';
export { MOST_DAYS } from './healing.ts';
export {
  CALL_KINDS,
  DEFEAT_KINDS,
  DEFEAT_NAMES,
  DURATION_NAMES,
  INJURY_DURATIONS,
  NPC_TAGS,
} from './inputs.ts';
export type { ChoiceStakes, Defeat, DefeatKind, InjuryDuration, NpcTag, Spread } from './inputs.ts';
export { presentNpcs } from './npcs.ts';
export * from './odds.ts';
export * from './outcome.ts';
export { latestRoll, recentRolls } from './rolls/recent.ts';
export * from './rolls/ruled.ts';
export type * from './rolls/state.ts';
export { reversibleSteps } from './rolls/steps.ts';
export * from './rolls/suggestions.ts';
export { tellComparison, tellRulings, tellSetting, tellStep } from './rolls/words.ts';
export { previewSessionEnd, tellExpiry } from './session.ts';
export {
  dieToRoll,
  hasSeenPlay,
  isBroken,
  MOST_STEPS,
  standingDie,
  storyOf,
  tellStory,
} from './sheets/dice.ts';
export {
  choicesToHeal,
  daysToNextStep,
  daysUntilHealing,
  needsHealing,
} from './sheets/recovery.ts';
export * from './stakes.ts';
export { stakesAgainst, stakesDiceOf } from './standing.ts';
export type * from './state.ts';
export type { Expiry } from './sheets/state.ts';
