// The terms of an open call, and what it takes to change any of them.
import * as z from 'zod/mini';
import type { SeatedView } from '../../../core/cast.ts';
import type { Input } from '../../../core/command.ts';
import { id, type Fields } from '../../../core/fields.ts';
import { byId } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { whyNotBreak } from '../defeats.ts';
import { CALL_KINDS, choice } from '../inputs.ts';
import type { TicContext, TicGame, TicView } from '../scope.ts';
import { sameStakesDice, stakesDieFor, type StakesDice } from '../stakes.ts';
import { letGo, membersOf, usualDefeat } from './attempts.ts';
import { characterIn, isRolled, openChoices } from './call.ts';
import { whoIsCalled, whyNotCallThese, whyNotClose, whyNotOppose } from './calling.ts';
import type { Call } from './state.ts';

/** Whom an open call is for and against. What is left out stays as it is. */
export function sidesChange(fields: Fields) {
  return {
    kind: z.optional(z.enum(CALL_KINDS)),
    characters: z.optional(fields.characters),
    opponent: z.optional(z.nullable(id)),
  };
}

export function termsChange(fields: Fields) {
  return {
    ...sidesChange(fields),
    closed: z.optional(fields.list(choice)),
    reason: z.optional(fields.optionalText.def.innerType),
    fumble: z.optional(fields.optionalText.def.innerType),
    lethal: z.optional(z.boolean()),
    chaosStands: z.optional(z.boolean()),
  };
}
type Change = Input<ReturnType<typeof termsChange>>;

/** All that the GM says of a call, apart from its dice. */
export type CallTerms = Pick<Call, keyof Change>;

function withoutCall(game: TicGame, call: Call): TicGame {
  const calls = game.tic.calls.filter((other) => other.id !== call.id);
  return { ...game, tic: { ...game.tic, calls } };
}

/** The terms that a call would have after a change. */
export function termsAfter(game: TicGame, seated: SeatedView, call: Call, change: Change) {
  const { kind = call.kind, opponent = call.opponent, closed = call.closed } = change;
  const { reason = call.reason, fumble = call.fumble, lethal = call.lethal } = change;
  const { characters = call.characters, chaosStands = call.chaosStands } = change;
  return {
    ...{ kind, opponent, reason, fumble, lethal, chaosStands },
    closed: [...new Set(closed)],
    characters: whoIsCalled(withoutCall(game, call), seated, { kind, characters, opponent }),
  } satisfies CallTerms;
}

/** Those who would lose their place in an attempt. A call of another kind is answered afresh. */
function displacedBy(call: Call, terms: CallTerms): string[] {
  return call.attempts.flatMap((attempt) => {
    const members = membersOf(attempt);
    if (terms.kind !== call.kind || terms.closed.includes(attempt.choice)) return members;
    const answering = [attempt.lead.character, ...call.characters];
    const isUncalled = (member: string) =>
      terms.characters.length > 0 && !terms.characters.includes(member);
    return members.filter(
      (member) => member === terms.opponent || (answering.includes(member) && isUncalled(member)),
    );
  });
}

export function whyNotChangeTerms(view: TicView, call: Call, change: Change): Refusal | null {
  const { game } = view;
  const terms = termsAfter(game, view, call, change);
  const callsAnew = change.kind !== undefined || change.characters !== undefined;
  const opposesAnew = callsAnew || terms.opponent !== call.opponent;
  const refusal =
    whyNotClose(terms.closed) ??
    (opposesAnew ? whyNotOppose(game, terms) : null) ??
    (callsAnew ? whyNotCallThese(withoutCall(game, call), terms.kind, terms.characters) : null);
  if (refusal) return refusal;

  const displaced = displacedBy(call, terms);
  const bound = call.attempts.find(
    ({ committed, lead }) => committed && displaced.includes(lead.character),
  );
  if (!bound) return null;
  const { name } = characterIn(game, bound.lead.character);
  return refuse('not-now', `That would take away ${name}'s Total Commitment. Withdraw the call.`);
}

/** Whether a rolled call lacks a number for these dice. Otherwise rolling would be a free reroll. */
export function needsNewStakes(call: Call, wanted: StakesDice & Pick<Call, 'closed'>): boolean {
  const isMissing = (sides: number) => !call.results.some((result) => result.sides === sides);
  const faced = openChoices(wanted).map((each) => stakesDieFor(wanted, each));
  return !sameStakesDice(call, wanted) || faced.some(isMissing);
}

/** Whether a player character is made the opponent, and so has to pick a Choice to resist with. */
export function asksToResist(game: TicGame, call: Call, opponent: string | null): boolean {
  return opponent !== call.opponent && byId(game.characters, opponent) !== undefined;
}

/** A defeat that was named against another opponent stands, if it makes sense against this one. */
function reaim(game: TicGame, call: Call, hadOpponent: boolean): void {
  for (const attempt of call.attempts) {
    const stands = attempt.defeat ? !whyNotBreak(game, call.opponent, attempt.defeat) : hadOpponent;
    if (!stands) attempt.defeat = usualDefeat(call, attempt.choice);
  }
}

export function changeTerms(game: TicGame, call: Call, terms: CallTerms, context: TicContext) {
  const { opponent } = call;
  const displaced = displacedBy(call, terms);
  if (terms.kind !== call.kind) call.escalationKey = terms.kind === 'each' ? call.id : null;
  Object.assign(call, terms);
  call.excused = call.excused.filter((character) => call.characters.includes(character));
  // Helpers go before their lead, whose leaving would already give them back their own Choices.
  for (const character of displaced.toReversed()) letGo(game, call, character);
  if (call.opponent !== opponent) reaim(game, call, opponent !== null);
  call.id = context.newId('k');
  context.created(call.id);
}

/** Strikes through the call's numbers, to make way for the die of whoever resists. */
export function unroll(call: Call, context: TicContext): void {
  if (isRolled(call) && call.entry) context.strike(call.entry);
  call.results = [];
  call.entry = null;
  for (const attempt of call.attempts) attempt.chaos = null;
}
