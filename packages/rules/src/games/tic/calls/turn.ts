import { listOf } from '../../../core/phrases.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { CHOICE_NAMES } from '../choices.ts';
import type { TicGame } from '../scope.ts';
import { attemptWith, dieOfAttempt } from './attempts.ts';
import { awaitedResister, characterIn, isRolled } from './call.ts';
import type { Attempt, Call } from './state.ts';

/** Those called who have neither chosen nor stood down. */
export function undeclared(call: Call): string[] {
  return call.characters.filter((id) => !attemptWith(call, id) && !call.excused.includes(id));
}

/** Whether the call will still be open once this character has rolled. */
export function outlastsRollBy(call: Call, character: string): boolean {
  const toRoll = [...undeclared(call), ...call.attempts.map(({ lead }) => lead.character)];
  const endsIt = call.kind === 'one' && attemptWith(call, character);
  return !endsIt && toRoll.some((id) => id !== character);
}

/** In a clash, the lowest goes first. */
export function rankOf(game: TicGame, call: Call, attempt: Attempt): number {
  const { sides } = dieOfAttempt(game, call, attempt);
  if (attempt.wonRollOff) return sides - 1;
  return attempt.goesFirst ? 0 : sides;
}

/** The smallest die resolves first, which puts Total Commitment last. */
export function clashOrder(game: TicGame, call: Call): Attempt[] {
  return call.attempts.toSorted((a, b) => rankOf(game, call, a) - rankOf(game, call, b));
}

/** The groups that share first place in a clash. More than one must roll off. */
export function frontRunners(game: TicGame, call: Call): Attempt[] {
  const best = Math.min(...call.attempts.map((attempt) => rankOf(game, call, attempt)));
  return call.attempts.filter((attempt) => rankOf(game, call, attempt) === best);
}

/** Whether a group of these characters, at that rank, would wait for what is left of another. */
export function comesLater(game: TicGame, call: Call, group: string[], rank: number): boolean {
  if (call.kind !== 'all') return false;
  return call.attempts.some((attempt) => {
    const members = [attempt.lead, ...attempt.helpers];
    const [lead, ...helpers] = members.filter(({ character }) => !group.includes(character));
    return lead !== undefined && rankOf(game, call, { ...attempt, lead, helpers }) < rank;
  });
}

export function needsRollOff(game: TicGame, call: Call): boolean {
  const allChose = call.kind === 'all' && isRolled(call) && undeclared(call).length === 0;
  return allChose && frontRunners(game, call).length > 1;
}

function whyNotTheirTurn(game: TicGame, call: Call, attempt: Attempt): Refusal | null {
  if (!isRolled(call)) {
    const resister = awaitedResister(game, call);
    const awaited = resister ? `${resister.name} to resist` : 'the GM to roll the Stakes';
    return refuse('not-now', `Waiting for ${awaited}.`);
  }
  if (call.kind !== 'all') return null;

  const names = undeclared(call).map((id) => characterIn(game, id).name);
  if (names.length > 0) return refuse('not-now', `Waiting for ${listOf(names)} to choose.`);
  if (needsRollOff(game, call)) return refuse('not-now', 'Equal dice must roll off first.');
  const [first = attempt] = frontRunners(game, call);
  if (first.lead.character === attempt.lead.character) return null;
  const { name } = characterIn(game, first.lead.character);
  return refuse('not-now', `${name} goes first, with ${CHOICE_NAMES[first.choice]}.`);
}

export function awaitsChaosRuling(game: TicGame, call: Call, attempt: Attempt): boolean {
  const unruled = attempt.choice === 'chaos' && !call.chaosStands && attempt.chaos === null;
  return unruled && whyNotTheirTurn(game, call, attempt) === null;
}

export function whyNotRollYet(game: TicGame, call: Call, attempt: Attempt): Refusal | null {
  if (awaitsChaosRuling(game, call, attempt)) {
    return refuse('not-now', 'Waiting for the GM to keep or resize the Stakes for Chaos.');
  }
  return whyNotTheirTurn(game, call, attempt);
}

/** Whether a character has a Choice, or help with one, that is still to be rolled. */
export function hasChoiceToRoll(game: TicGame, character: string): boolean {
  return game.tic.calls.some((call) => attemptWith(call, character));
}

/** Whether a character has made a Choice, and someone else must move before it is rolled. */
export function waitsInCall(game: TicGame, character: string): boolean {
  return game.tic.calls.some((call) => {
    const attempt = attemptWith(call, character);
    if (!attempt) return false;
    if (attempt.lead.character !== character) return true;
    if (needsRollOff(game, call)) return !frontRunners(game, call).includes(attempt);
    return whyNotRollYet(game, call, attempt) !== null;
  });
}
