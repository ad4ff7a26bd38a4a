import * as z from 'zod/mini';
import { countOf } from '../../core/phrases.ts';
import { refuse } from '../../core/refusal.ts';
import { keepIntents } from './calls/attempts.ts';
import { characterIn } from './calls/call.ts';
import { CHOICE_NAMES } from './choices.ts';
import { ticFacts } from './facts.ts';
import { CALL_ORDERS, REPETITION_RULES } from './inputs.ts';
import { ticCommand, type TicGame } from './scope.ts';
import { isBroken, standingDie } from './sheets/dice.ts';
import { dieAfter, expire, expiringWith } from './sheets/expiry.ts';
import type { ChoiceDie, Expiry } from './sheets/state.ts';

/** "Lucrezia's Words loses its growth and 1 injury". */
export function tellExpiry(game: TicGame, { character, choice, growth, injuries }: Expiry): string {
  const lost = [
    ...(growth > 0 ? ['its growth'] : []),
    ...(injuries.length > 0 ? [countOf(injuries.length, 'injury', 'injuries')] : []),
  ];
  const { name } = characterIn(game, character);
  return `${name}'s ${CHOICE_NAMES[choice]} loses ${lost.join(' and ')}`;
}

function tellChange(before: ChoiceDie, after: ChoiceDie): string {
  const [from, to] = [standingDie(before), standingDie(after)];
  if (isBroken(before) && !isBroken(after)) return `it is no longer Broken, at d${to}`;
  return from === to ? `it stays a d${to}` : `d${from} becomes d${to}`;
}

/** What ending the session now would change, a sentence for each thing. */
export function previewSessionEnd(game: TicGame): string[] {
  const cast = game.characters.filter((character) => !character.retired);
  const dice = expiringWith(cast, 'session').map((expiry) => {
    const die = characterIn(game, expiry.character).sheet.dice[expiry.choice];
    return `${tellExpiry(game, expiry)}: ${tellChange(die, dieAfter(die, 'session'))}.`;
  });
  const commitments = cast
    .filter(({ sheet }) => sheet.commitmentSpent)
    .map(({ name }) => `${name} gets Total Commitment back.`);
  const open = game.tic.calls.length;
  const calls = open > 0 ? [`${countOf(open, 'open call is', 'open calls are')} withdrawn.`] : [];
  return [...dice, ...commitments, ...calls];
}

/** Ends a game session. A scene under way carries on into the next. */
export const endSession = ticCommand({
  type: 'tic.endSession',
  by: 'gm',
  input: () => ({ session: z.int() }),
  guard: ({ game }, { session }) =>
    session === game.session ? null : refuse('stale', 'That session is already over.'),
  apply({ game }, { session }, context) {
    keepIntents(game, game.tic.calls, context);
    context.post({ kind: 'tic.session-ended', session });
    expire(game, 'session');
    for (const { sheet } of game.characters) sheet.commitmentSpent = false;
    game.tic.calls = [];
    game.tic.proposals = [];
    game.tic.rolls = {};
    game.tic.spotlight = null;
    game.session++;
    return ticFacts.of('session-end', { session });
  },
});

export const setOptions = ticCommand({
  type: 'tic.setOptions',
  by: 'gm',
  input: () => ({
    order: z.optional(z.enum(CALL_ORDERS)),
    repetition: z.optional(z.enum(REPETITION_RULES)),
  }),
  apply({ game: { tic } }, input, context) {
    const { order = tic.options.order, repetition = tic.options.repetition } = input;
    tic.options = { order, repetition };
    context.post({ kind: 'tic.options', order, repetition });
    return ticFacts.of('options');
  },
});
