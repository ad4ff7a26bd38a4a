import type { Choice } from '../choices.ts';
import { oddsOf, outlookOf, type FacedStakes, type Odds } from '../odds.ts';
import { COMMITMENT_DIE } from '../outcome.ts';
import type { TicCharacter, TicGame } from '../scope.ts';
import { dieToRoll } from '../sheets/dice.ts';
import { wouldGrow } from '../sheets/growth.ts';
import { stakesDieFor } from '../stakes.ts';
import { attemptToJoin, attemptWith, dieOfAttempt, membersOf, stakesFaced } from './attempts.ts';
import { awaitedResister, callNaming, mayAttempt, resultFor } from './call.ts';
import { hasChosen } from './choosing.ts';
import type { Attempt, Call } from './state.ts';
import { comesLater, rankOf } from './turn.ts';

/** What a Choice would roll, against what, and how it could go. */
export interface Prospect {
  sides: number;
  helpers: number;
  against: FacedStakes;
  odds: Odds;
  /** The character whose die a clean success would grow, if there can be one. */
  grows: string | null;
}

function prospect(sides: number, helpers: number, against: FacedStakes): Prospect {
  return { sides, helpers, against, odds: oddsOf(sides, helpers, against), grows: null };
}

/** Only the die that is rolled can grow. */
function rollingDieOf(owner: TicCharacter, choice: Choice, roll: Prospect): Prospect {
  const mayGrow = roll.sides !== COMMITMENT_DIE && wouldGrow(owner.sheet, choice);
  return mayGrow && outlookOf(roll.odds) === null ? { ...roll, grows: owner.id } : roll;
}

/** What those later in a clash face too, since the Stakes are rolled anew for all but the first. */
function unrolledStakes(game: TicGame, call: Call | undefined, choice: Choice): FacedStakes {
  return { sides: stakesDieFor(call ?? game.tic, choice), face: null };
}

/** The call in which a character makes a Choice of their own, and does more than help. */
export function callToAnswer(game: TicGame, character: string): Call | undefined {
  return game.tic.calls.find((call) => mayAttempt(game, call, character));
}

/** The call that a character's dice answer now: their own, or else one that they can help with. */
export function callFor(game: TicGame, character: string): Call | undefined {
  const { calls } = game.tic;
  return (
    calls.find((call) => awaitedResister(game, call)?.id === character) ??
    callNaming(game, character) ??
    callToAnswer(game, character) ??
    calls.find((call) => attemptWith(call, character)) ??
    calls.find((call) => call.kind !== 'each' && call.attempts.length > 0)
  );
}

export function prospectOfAttempt(game: TicGame, call: Call, attempt: Attempt): Prospect {
  const isLater = comesLater(game, call, membersOf(attempt), rankOf(game, call, attempt));
  const faced = isLater ? null : stakesFaced(call, attempt);
  const against = faced ?? unrolledStakes(game, call, attempt.choice);
  const { owner, sides } = dieOfAttempt(game, call, attempt);
  return rollingDieOf(owner, attempt.choice, prospect(sides, attempt.helpers.length, against));
}

export function prospectOfHelping(game: TicGame, call: Call, attempt: Attempt, helper: string) {
  const helpers = [...attempt.helpers, { character: helper, byGm: false }];
  return prospectOfAttempt(game, call, { ...attempt, helpers });
}

/** Follows the moment: against the Stakes die before it is rolled, and its number after. */
export function prospectOf(game: TicGame, character: TicCharacter, choice: Choice): Prospect {
  const call = callFor(game, character.id);
  if (call) {
    const own = attemptWith(call, character.id);
    const onlyHelps = own?.choice === choice && !mayAttempt(game, call, character.id);
    if (own && (onlyHelps || hasChosen(call, character.id, choice))) {
      return prospectOfAttempt(game, call, own);
    }
    const joined = attemptToJoin(call, character.id, choice);
    if (joined) return prospectOfHelping(game, call, joined, character.id);
  }
  const healing = call?.healing && choice === 'patience';
  const sides = dieToRoll(character.sheet, choice, healing);
  const isLater = call && comesLater(game, call, [character.id], sides);
  const shown = call && !isLater ? resultFor(call, choice) : null;
  const against = shown ?? unrolledStakes(game, call, choice);
  return rollingDieOf(character, choice, prospect(sides, 0, against));
}

/** Total Commitment can cost a character their place in a clash, and with it the number that shows. */
export function prospectOfCommitting(game: TicGame, character: TicCharacter, choice: Choice) {
  const call = callFor(game, character.id);
  const isLater = call && comesLater(game, call, [character.id], COMMITMENT_DIE);
  if (!isLater) return withCommitment(prospectOf(game, character, choice));
  return prospect(COMMITMENT_DIE, 0, unrolledStakes(game, call, choice));
}

/** The same Stakes with the die of Total Commitment. In a clash, use `prospectOfCommitting`. */
export function withCommitment({ against }: Prospect): Prospect {
  return prospect(COMMITMENT_DIE, 0, against);
}
