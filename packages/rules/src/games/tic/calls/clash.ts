import { mentionOf, type Mention } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import type { RolledDie } from '../../../dice/sizes.ts';
import type { Choice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { ticCommand, type TicGame } from '../scope.ts';
import { attemptLedBy, attemptWith, dieOfAttempt, membersOf } from './attempts.ts';
import { callIn, characterIn, whyNotOpen } from './call.ts';
import type { Attempt, Call } from './state.ts';
import { frontRunners, needsRollOff, undeclared } from './turn.ts';

function whyNotAClash(game: TicGame, call: string): Refusal | null {
  const stale = whyNotOpen(game, call);
  if (stale || callIn(game, call).kind === 'all') return stale;
  return refuse('invalid', 'Only a call where all declare can clash.');
}

function leadOf(game: TicGame, attempt: Attempt): Mention {
  return mentionOf(characterIn(game, attempt.lead.character));
}

function putFirst(call: Call, first: Attempt): void {
  for (const attempt of call.attempts) {
    attempt.goesFirst = attempt === first;
    delete attempt.wonRollOff;
  }
}

/** Goes on without those who have not declared. They may still help. */
export const closeEarly = ticCommand({
  type: 'tic.closeEarly',
  by: 'gm',
  input: () => ({ call: id }),
  guard({ game }, input) {
    const refusal = whyNotAClash(game, input.call);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    if (call.attempts.length === 0) return refuse('not-now', 'Nobody has chosen yet.');
    return undeclared(call).length > 0 ? null : refuse('stale', 'Everyone has already chosen.');
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const without = undeclared(call).map((character) => mentionOf(characterIn(game, character)));
    call.characters = call.characters.filter((character) => attemptWith(call, character));
    context.post({ kind: 'tic.closed-early', without });
    return ticFacts.of('closing');
  },
});

/** Equal dice roll off: the lower face goes first, and a tie rolls again. */
export const rollOff = ticCommand({
  type: 'tic.rollOff',
  by: 'seat',
  input: () => ({ call: id }),
  rolls: true,
  guard({ game }, input, actor) {
    const refusal = whyNotAClash(game, input.call);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    if (!needsRollOff(game, call)) return refuse('stale', 'No equal dice need to roll off.');
    const tied = frontRunners(game, call).flatMap(membersOf);
    if (actor.role === 'gm' || tied.some((character) => character === actor.character)) return null;
    return refuse('forbidden', 'Only those with equal dice roll off.');
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const dice: RolledDie[] = [];
    const rollers: Mention[] = [];
    const choices: Choice[] = [];
    let tied = frontRunners(game, call);
    while (tied.length > 1) {
      const round = tied.map((attempt) => context.roll(dieOfAttempt(game, call, attempt).sides));
      const lowest = Math.min(...round.map(({ face }) => face));
      dice.push(...round);
      rollers.push(...tied.map((attempt) => leadOf(game, attempt)));
      choices.push(...tied.map(({ choice }) => choice));
      tied = tied.filter((_, index) => round[index]?.face === lowest);
    }

    const first = must(tied[0]);
    putFirst(call, first);
    first.wonRollOff = true;
    // Otherwise a loser could change their Choice and back again, for another roll-off.
    for (const attempt of call.attempts) attempt.locked = true;
    const who = leadOf(game, first);
    context.post({ kind: 'tic.roll-off', who, choice: first.choice, dice, rollers, choices });
    return ticFacts.of('roll-off');
  },
});

/** The GM's override of a clash's order. */
export const goFirst = ticCommand({
  type: 'tic.putFirst',
  by: 'gm',
  input: () => ({ call: id, character: id }),
  guard({ game }, input) {
    const refusal = whyNotAClash(game, input.call);
    if (refusal) return refusal;
    const attempt = attemptLedBy(callIn(game, input.call), input.character);
    if (!attempt) return refuse('stale', 'That character no longer leads a group.');
    const isFirst =
      attempt.goesFirst && frontRunners(game, callIn(game, input.call)).includes(attempt);
    return isFirst ? refuse('stale', 'That group already goes first.') : null;
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const attempt = must(attemptLedBy(call, input.character));
    putFirst(call, attempt);
    context.post({ kind: 'tic.put-first', who: leadOf(game, attempt), choice: attempt.choice });
    return ticFacts.of('clash-order');
  },
});
