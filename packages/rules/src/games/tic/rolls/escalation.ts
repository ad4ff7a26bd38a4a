import { LARGEST_DIE } from '../../../dice/sizes.ts';
import { CHOICES } from '../choices.ts';
import type { StakesDice } from '../stakes.ts';
import { fightToResume, restateStakes, stakesAgainst } from '../standing.ts';
import type { Escalation, TicState } from '../state.ts';
import { recentRollsAmong } from './recent.ts';
import type { AutomaticStep, RecentRoll } from './state.ts';

/** Only recent rolls can be overruled, and four steps reach d12, so older ones change nothing. */
export const FAILURES_KEPT = 20;
const KEYS_KEPT = 50;

/** The standing escalation that this roll's failure holds up, alone or with others. */
export function escalationOf(tic: TicState, roll: RecentRoll): Escalation | undefined {
  return tic.escalations.find(({ rolls }) => rolls.includes(roll.id));
}

/** A win that is overruled is told against its opponent, whose defeat is about to come off. */
function stakesAfter(tic: TicState, roll: RecentRoll): StakesDice {
  const next = { ...tic, ...fightToResume(tic, roll) };
  return stakesAgainst(next, next.opponent);
}

/** Counts a failure. Gives its step, unless it shares one that has been taken already. */
export function escalate(tic: TicState, roll: RecentRoll): AutomaticStep | null {
  const key = roll.escalationKey;
  if (key !== null) {
    const shared = tic.escalations.find((escalation) => escalation.key === key);
    if (shared) shared.rolls = [...shared.rolls, roll.id].slice(-FAILURES_KEPT);
    if (shared || tic.escalated.includes(key)) return null;
    tic.escalated = [...tic.escalated, key].slice(-KEYS_KEPT);
  }
  const { stakes: from, choiceStakes } = stakesAfter(tic, roll);
  const raised = CHOICES.filter((choice) => (choiceStakes[choice] ?? LARGEST_DIE) < LARGEST_DIE);
  tic.escalations = [...tic.escalations, { key, rolls: [roll.id] }].slice(-FAILURES_KEPT);
  tic.atCeiling = from === LARGEST_DIE;
  restateStakes(tic);
  return { kind: 'escalation', from, to: stakesAfter(tic, roll).stakes, raised };
}

function takeAway(tic: TicState, escalation: Escalation): void {
  tic.escalations = tic.escalations.filter((other) => other !== escalation);
  tic.escalated = tic.escalated.filter((key) => key !== escalation.key);
  tic.atCeiling = false;
  restateStakes(tic);
}

/** For a roll that is no longer a failure. A shared step stands while any of its rolls is one. */
export function dropFailure(tic: TicState, roll: RecentRoll): void {
  const escalation = escalationOf(tic, roll);
  if (!escalation) return;
  escalation.rolls = escalation.rolls.filter((id) => id !== roll.id);
  if (escalation.rolls.length === 0) takeAway(tic, escalation);
}

/** Takes a step away although its rolls are still failures, however many share it. */
export function waiveEscalation(tic: TicState, escalation: Escalation): void {
  for (const roll of recentRollsAmong(tic, escalation.rolls)) {
    roll.waived.push('escalation');
    roll.steps = roll.steps.filter(({ kind }) => kind !== 'escalation');
  }
  takeAway(tic, escalation);
}
