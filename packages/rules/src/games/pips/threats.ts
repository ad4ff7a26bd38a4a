import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { knownDangers, openDanger, uncover, whyNotDanger } from './dangers.ts';
import { pipsFacts } from './facts.ts';
import { whyNotAnotherMove, whyNotRound } from './guards.ts';
import { cardOf, mentionThreat } from './mentions.ts';
import { pipsCommand, type PipsGame, type PipsView } from './scope.ts';
import { dangersMayAct, pipRoundOf } from './turns.ts';

function whyNotThreaten(view: PipsView, dangerId: string): Refusal | null {
  const { name, defeated } = must(byId(knownDangers(view), dangerId));
  const round = must(pipRoundOf(view.game));
  if (defeated) return refuse('not-now', `${name} has been defeated.`);
  if (round.threats.some((threat) => threat.danger === dangerId)) {
    return refuse('not-now', `${name} has already acted in this round.`);
  }
  return dangersMayAct(view.game) ? null : whyNotAnotherMove(view.game);
}

function whyNotTarget(game: PipsGame, target: string | null): Refusal | null {
  if (target === null || byId(game.characters, target)) return null;
  return refuse('stale', 'That character is no longer in the cast.');
}

/** A danger acts, and its threat stays up for the round. Acting reveals a hidden one. */
export const threaten = pipsCommand({
  type: 'pips.threaten',
  by: 'gm',
  input: (fields) => ({
    round: id,
    danger: id,
    target: z._default(z.nullable(id), null),
    text: fields.optionalText,
  }),
  guard: (view, { round, danger, target }) =>
    whyNotRound(view, round, 'dangers') ??
    whyNotDanger(view, danger) ??
    whyNotThreaten(view, danger) ??
    whyNotTarget(view.game, target),
  apply(room, { danger, target, text }, context) {
    const revealed = uncover(room, danger);
    const card = { id: context.newId('e'), danger, target, text, mark: null };
    must(pipRoundOf(room.game)).threats.push(card);

    const threat = mentionThreat(room.game, card);
    const newcomer = revealed && { card: cardOf(openDanger(room.game, danger)) };
    context.post({ kind: 'pips.threatened', threat, text, revealed, ...newcomer }, { id: card.id });
    context.created(card.id);
    return pipsFacts.of(revealed ? 'ambush' : 'threat', { name: threat.danger });
  },
});
