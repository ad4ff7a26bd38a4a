import * as z from 'zod/mini';
import type { Actor } from '../../core/actor.ts';
import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { removePips } from './dice.ts';
import { pipsFacts } from './facts.ts';
import { characterName, whyNoPip, whyNotRound } from './guards.ts';
import { pipHandOf } from './hands.ts';
import { mentionCharacter, mentionThreat } from './mentions.ts';
import { pipsCommand, type PipsContext, type PipsGame, type PipsView } from './scope.ts';
import type { PipTurn } from './state.ts';
import { pipRoundOf, pipTurnOf, upNow } from './turns.ts';

type Move = Pick<PipTurn, 'character' | 'kind'> & Partial<Pick<PipTurn, 'text' | 'counters'>>;

/** Uses up a character's turn. Gives the id for its entry, and the dice that are left. */
export function takeTurn(game: PipsGame, move: Move, cost: number, context: PipsContext) {
  const hand = must(pipHandOf(game, move.character));
  const pipsBefore = [...must(hand.pips)];
  const turn = { id: context.newId('e'), text: '', counters: null, ...move, pipsBefore };
  must(pipRoundOf(game)).turns.push({ ...turn, mark: null });
  hand.pips = removePips(pipsBefore, cost);
  return { id: turn.id, pips: hand.pips };
}

interface TurnInput {
  round: string;
  character: string;
}

function whyNoTurnLeft(view: PipsView, { round, character }: TurnInput): Refusal | null {
  const { game } = view;
  const outOfPhase = whyNotRound(view, round, 'players');
  if (outOfPhase?.code === 'stale') return outOfPhase;
  const turn = pipTurnOf(game, character);
  if (turn) {
    const happened = turn.kind === 'skip' ? 'was skipped' : 'has had a turn';
    return refuse('not-now', `${characterName(game, character)} ${happened} in this round.`);
  }
  return whyNoPip(game, character) ?? outOfPhase;
}

function whyNotTheirTurn(view: PipsView, input: TurnInput, actor: Actor): Refusal | null {
  const barred =
    whyNotPlay(view.game.characters, input.character, actor) ?? whyNoTurnLeft(view, input);
  if (barred) return barred;
  const up = upNow(view);
  return byId(up, input.character) ? null : refuse('not-now', `It is ${must(up[0]).name}'s turn.`);
}

export const act = pipsCommand({
  type: 'pips.act',
  by: 'seat',
  input: (fields) => ({
    round: id,
    character: id,
    text: fields.optionalText,
    counters: z._default(z.nullable(id), null),
  }),
  guard(view, input, actor) {
    const barred = whyNotTheirTurn(view, input, actor);
    if (barred || input.counters === null) return barred;
    if (byId(must(pipRoundOf(view.game)).threats, input.counters)) return null;
    return refuse('stale', 'That threat is no longer up.');
  },
  apply(room, { character, text, counters }, context) {
    const { game } = room;
    const { id, pips } = takeTurn(game, { character, kind: 'act', text, counters }, 1, context);
    const card = byId(must(pipRoundOf(game)).threats, counters);
    const threat = card ? mentionThreat(game, card) : null;
    const who = mentionCharacter(game, character, context.actor);
    context.post({ kind: 'pips.acted', who, text, counters: threat, pips }, { id });
    context.created(id);
    return pipsFacts.of('action', { name: who.name });
  },
});

export const pass = pipsCommand({
  type: 'pips.pass',
  by: 'seat',
  input: () => ({ round: id, character: id }),
  guard: whyNotTheirTurn,
  apply(room, { character }, context) {
    const { game } = room;
    const burnt = game.pips.options.passing === 'burns';
    const { id, pips } = takeTurn(game, { character, kind: 'pass' }, burnt ? 1 : 0, context);
    const who = mentionCharacter(game, character, context.actor);
    context.post({ kind: 'pips.passed', who, burnt, pips }, { id });
    context.created(id);
    return pipsFacts.of('pass', { name: who.name });
  },
});

/** Goes on without an absent player, whoever is up. It never costs them a pip. */
export const skip = pipsCommand({
  type: 'pips.skip',
  by: 'gm',
  input: () => ({ round: id, character: id }),
  guard: whyNoTurnLeft,
  apply(room, { character }, context) {
    const { id, pips } = takeTurn(room.game, { character, kind: 'skip' }, 0, context);
    const who = mentionCharacter(room.game, character);
    context.post({ kind: 'pips.skipped', who, pips }, { id });
    return pipsFacts.of('skip', { name: who.name });
  },
});
