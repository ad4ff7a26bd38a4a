import * as z from 'zod/mini';
import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { CHOICE_NAMES } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { choice, choiceStakes } from '../inputs.ts';
import { ticCommand, type TicGame } from '../scope.ts';
import { dieToRoll } from '../sheets/dice.ts';
import { countChoice } from '../sheets/repetition.ts';
import { sameStakesDice, setStakesDice } from '../stakes.ts';
import { closeCall } from './attempts.ts';
import {
  announcementOf,
  awaitedResister,
  callIn,
  characterIn,
  isRolled,
  openChoices,
  resultFor,
  rollStakesOf,
  whyNotAnswer,
  whyNotOpen,
} from './call.ts';
import { setStandingStakes, termsInput, whyNotClose } from './calling.ts';
import type { Call } from './state.ts';

/** Where players choose first, the Stakes lock their Choices, and already allow for Chaos. */
function settleAttempts(game: TicGame, call: Call): void {
  const choseFirst = game.tic.options.order === 'choose-first' && !call.healing;
  for (const attempt of call.attempts) {
    const result = resultFor(call, attempt.choice);
    attempt.locked ||= choseFirst;
    attempt.chaos = choseFirst && attempt.choice === 'chaos' && result ? { ...result } : null;
  }
}

/** Rolls the Stakes of an open call: for the first time, for a clash's next group, or resized. */
export const rollStakes = ticCommand({
  type: 'tic.rollStakes',
  by: 'gm',
  input: () => ({ call: id, stakes: dieSize, choiceStakes: z.optional(choiceStakes) }),
  rolls: true,
  guard({ game }, input) {
    const stale = whyNotOpen(game, input.call);
    if (stale) return stale;
    const call = callIn(game, input.call);
    const { stakes, choiceStakes = call.choiceStakes } = input;
    if (isRolled(call) && sameStakesDice(call, { stakes, choiceStakes })) {
      return refuse(
        'not-now',
        'These Stakes are rolled already. Pick another size to resize them.',
      );
    }
    const unanswered = !isRolled(call) && call.attempts.length === 0;
    if (unanswered && !awaitedResister(game, call)) {
      return refuse('not-now', 'Nobody has chosen yet.');
    }
    return null;
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const { stakes, choiceStakes = call.choiceStakes } = input;
    const label = ticFacts.of(isRolled(call) ? 'resizing' : 'stakes-roll', { stakes });
    setStakesDice(call, { stakes, choiceStakes });
    if (call.healing) characterIn(game, must(call.characters[0])).sheet.healing.stakes = stakes;
    else setStandingStakes(game.tic, call);

    call.id = context.newId('k');
    rollStakesOf(game, call, context);
    settleAttempts(game, call);
    context.created(call.id);
    return label;
  },
});

/** Between two player characters, the die of the Choice that the target picks is the Stakes. */
export const resist = ticCommand({
  type: 'tic.resist',
  by: 'seat',
  input: () => ({ call: id, character: id, choice }),
  rolls: true,
  guard(view, input, actor) {
    const refusal = whyNotAnswer(view.game, input, actor);
    if (refusal) return refusal;
    const resister = awaitedResister(view.game, callIn(view.game, input.call));
    if (resister?.id === input.character) return null;
    return refuse('not-now', 'That character has nothing to resist.');
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const character = characterIn(game, input.character);
    const stakes = dieToRoll(character.sheet, input.choice);
    const dice = [context.roll(stakes)];
    countChoice(character.sheet, input.choice, game.tic.options);

    setStakesDice(call, { stakes, choiceStakes: {} });
    call.id = context.newId('k');
    call.results = dice;
    const who = mentionOf(character, context.actor);
    call.entry = context.post({ kind: 'tic.resisted', who, choice: input.choice, dice });
    settleAttempts(game, call);
    return ticFacts.of('resistance', { name: character.name, choice: input.choice });
  },
});

/** Changes what was announced with a call, and keeps its numbers. */
export const amendCall = ticCommand({
  type: 'tic.amend',
  by: 'gm',
  input: (fields) => ({ call: id, ...termsInput(fields) }),
  guard({ game }, input) {
    const refusal = whyNotOpen(game, input.call) ?? whyNotClose(input.closed);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    if (call.healing) return refuse('not-now', 'A healing roll has no terms to change.');
    if (call.attempts.some((each) => each.committed && input.closed.includes(each.choice))) {
      return refuse('not-now', 'A Choice made with Total Commitment cannot be closed.');
    }
    const unrolled = openChoices(input).find((each) => isRolled(call) && !resultFor(call, each));
    if (!unrolled) return null;
    return refuse('not-now', `No die was rolled for ${CHOICE_NAMES[unrolled]}. Make a new call.`);
  },
  apply({ game }, { call: id, closed, ...terms }, context) {
    const call = callIn(game, id);
    Object.assign(call, terms, { id: context.newId('k'), closed: [...new Set(closed)] });
    call.attempts = call.attempts.filter((attempt) => !closed.includes(attempt.choice));
    context.post({ kind: 'tic.amended', ...announcementOf(game, call) });
    context.created(call.id);
    return ticFacts.of('amendment');
  },
});

export const withdrawCall = ticCommand({
  type: 'tic.withdraw',
  by: 'gm',
  whilePaused: true,
  input: () => ({ call: id }),
  guard: ({ game }, { call }) => whyNotOpen(game, call),
  apply({ game }, { call }, context) {
    closeCall(game, callIn(game, call));
    context.post({ kind: 'tic.withdrawn' });
    return ticFacts.of('withdrawal');
  },
});

/** Grants what was asked without a roll, closing the call if one is named. It changes no die. */
export const sayYes = ticCommand({
  type: 'tic.sayYes',
  by: 'gm',
  input: () => ({ call: z.optional(id) }),
  guard: ({ game }, { call }) => (call ? whyNotOpen(game, call) : null),
  apply({ game }, { call }, context) {
    if (call) closeCall(game, callIn(game, call));
    game.tic.spotlight = null;
    context.post({ kind: 'tic.yes' });
    return ticFacts.of('yes');
  },
});
