import { must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import type { TicGame } from '../scope.ts';
import type { TicState } from '../state.ts';
import type { RecentRoll } from './state.ts';

/** Enough for a whole table to roll against one result before the GM turns to the costs. */
const ROLLS_KEPT = 6;

export function recentRolls(tic: TicState): RecentRoll[] {
  return Object.values(tic.rolls).sort((a, b) => a.number - b.number);
}

export function recentRollsAmong(tic: TicState, ids: readonly string[]): RecentRoll[] {
  return recentRolls(tic).filter(({ id }) => ids.includes(id));
}

export function latestRoll(tic: TicState): RecentRoll | undefined {
  return recentRolls(tic).at(-1);
}

export function rememberRoll(tic: TicState, roll: RecentRoll): void {
  tic.rolls[roll.id] = roll;
  tic.spotlight = roll.id;
  for (const { id } of recentRolls(tic).slice(0, -ROLLS_KEPT)) {
    Reflect.deleteProperty(tic.rolls, id);
  }
}

export function whyNotRecent({ tic }: TicGame, roll: string): Refusal | null {
  // An id such as "constructor" would otherwise find what every object inherits.
  if (Object.hasOwn(tic.rolls, roll)) return null;
  return refuse('stale', 'That roll is too far back to change. Set the dice themselves instead.');
}

export function rollIn({ tic }: TicGame, roll: string): RecentRoll {
  return must(tic.rolls[roll]);
}
