import * as z from 'zod/mini';
import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { ticFacts } from '../facts.ts';
import { choice, choiceStakes } from '../inputs.ts';
import { isOut } from '../npcs.ts';
import { ticCommand } from '../scope.ts';
import { dieToRoll } from '../sheets/dice.ts';
import { sizeHealing } from '../sheets/recovery.ts';
import { countChoice } from '../sheets/repetition.ts';
import { setStakesDice } from '../stakes.ts';
import { faceOpponent, sizeCall } from '../standing.ts';
import { settleAttempts } from './attempts.ts';
import {
  announcementOf,
  awaitedResister,
  callIn,
  characterIn,
  isRolled,
  isTooSoonToResist,
  rollStakesOf,
  whyNotAnswer,
  whyNotOpen,
} from './call.ts';
import { termsInput } from './calling.ts';
import {
  asksToResist,
  changeTerms,
  needsNewStakes,
  sidesChange,
  termsAfter,
  termsChange,
  unroll,
  whyNotChangeTerms,
} from './terms.ts';

const TOO_SOON = refuse('not-now', 'Players choose first. Resist once they have made a Choice.');
const NO_TERMS = refuse('not-now', 'A healing roll has no terms to change.');

/**
 * Rolls the Stakes of an open call: for the first time, for a clash's next group, or resized. Any
 * other term that is given changes with them.
 */
export const rollStakes = ticCommand({
  type: 'tic.rollStakes',
  by: 'gm',
  input: (fields) => ({
    call: id,
    stakes: dieSize,
    choiceStakes: z.optional(choiceStakes),
    ...termsChange(fields),
  }),
  rolls: true,
  guard(view, { call: callId, stakes, choiceStakes, ...change }) {
    const { game } = view;
    const stale = whyNotOpen(game, callId);
    if (stale) return stale;
    const call = callIn(game, callId);
    if (call.healing && Object.keys(change).length > 0) return NO_TERMS;
    const refusal = whyNotChangeTerms(view, call, change);
    if (refusal) return refusal;

    const { opponent = call.opponent, closed = call.closed } = change;
    if (asksToResist(game, call, opponent)) {
      return refuse('not-now', 'Between player characters, the die that resists is the Stakes.');
    }
    if (!isRolled(call)) {
      const isDue = call.attempts.length > 0 || awaitedResister(game, call);
      return isDue ? null : refuse('not-now', 'Nobody has chosen yet.');
    }
    const wanted = { stakes, choiceStakes: choiceStakes ?? call.choiceStakes, closed };
    if (needsNewStakes(call, wanted)) return null;
    return refuse('not-now', 'These Stakes are rolled already. Pick another size to resize them.');
  },
  apply({ game, table }, input, context) {
    const call = callIn(game, input.call);
    const { stakes, choiceStakes = { ...call.choiceStakes } } = input;
    const label = ticFacts.of(isRolled(call) ? 'resizing' : 'stakes-roll', { stakes });
    const terms = termsAfter(game, table, call, input);
    // A call goes on against an NPC who fell during it, but the next call is not against them.
    const nextOpponent = game.tic.opponent;
    const outlastsOpponent = terms.opponent === call.opponent && isOut(game.tic, call.opponent);
    changeTerms(game, call, terms, context);
    if (call.healing) sizeHealing(characterIn(game, must(call.characters[0])).sheet, stakes);
    else sizeCall(game.tic, call.opponent, { stakes, choiceStakes });
    if (outlastsOpponent) faceOpponent(game.tic, nextOpponent);
    setStakesDice(call, { stakes, choiceStakes });
    rollStakesOf(game, call, context);
    settleAttempts(game, call);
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
    const call = callIn(view.game, input.call);
    if (awaitedResister(view.game, call)?.id !== input.character) {
      return refuse('not-now', 'That character has nothing to resist.');
    }
    return isTooSoonToResist(view.game, call) ? TOO_SOON : null;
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

/** Changes a call without rolling. It keeps its numbers, unless a player character is to resist. */
export const amendCall = ticCommand({
  type: 'tic.amend',
  by: 'gm',
  input: (fields) => ({
    call: id,
    stakes: z.optional(dieSize),
    choiceStakes: z.optional(choiceStakes),
    ...sidesChange(fields),
    ...termsInput(fields),
  }),
  guard(view, input) {
    const { game } = view;
    const stale = whyNotOpen(game, input.call);
    if (stale) return stale;
    const call = callIn(game, input.call);
    if (call.healing) return NO_TERMS;
    const refusal = whyNotChangeTerms(view, call, input);
    if (refusal) return refusal;

    const { stakes = call.stakes, choiceStakes = call.choiceStakes, closed } = input;
    const keepsNumbers = isRolled(call) && !asksToResist(game, call, input.opponent ?? null);
    if (!keepsNumbers || !needsNewStakes(call, { stakes, choiceStakes, closed })) return null;
    return refuse('not-now', 'That needs a die which was not rolled. Roll the Stakes anew.');
  },
  apply({ game, table }, input, context) {
    const call = callIn(game, input.call);
    const terms = termsAfter(game, table, call, input);
    const opposesAnew = terms.opponent !== call.opponent;
    if (asksToResist(game, call, terms.opponent)) unroll(call, context);
    changeTerms(game, call, terms, context);
    if (input.stakes ?? input.choiceStakes) sizeCall(game.tic, call.opponent, input);
    else if (opposesAnew) faceOpponent(game.tic, call.opponent);
    context.post({ kind: 'tic.amended', ...announcementOf(game, call) });
    return ticFacts.of('amendment');
  },
});
