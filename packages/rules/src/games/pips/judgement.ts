import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { PipsEntry } from './entries/index.ts';
import { pipsFacts } from './facts.ts';
import { whyNotRound, whyNotScene } from './guards.ts';
import { mentionCharacter, mentionThreat } from './mentions.ts';
import { makeTurnsFinal } from './pivotal.ts';
import { progressBy } from './progress.ts';
import { pipsCommand, type PipsContext, type PipsGame, type PipsView } from './scope.ts';
import type { PipRound, PipThreat, PipTurn } from './state.ts';
import { ACTION_MARKS, THREAT_MARKS } from './terms.ts';
import { isAction, pipRoundOf } from './turns.ts';

const COIN_SIDES = 2;

function whyNotMark(
  view: PipsView,
  marked: { mark: string | null } | undefined,
  mark: string | null,
): Refusal | null {
  const round = pipRoundOf(view.game);
  if (!round || !marked) return refuse('stale', 'That is no longer there to be judged.');
  if (marked.mark === mark) return refuse('stale', 'It is already marked that way.');
  return whyNotRound(view, round.id, 'judgement');
}

/** The GM's first mark ends the time for taking back. */
function beginMarking(game: PipsGame): PipRound {
  const round = must(pipRoundOf(game));
  round.marked = true;
  return round;
}

/** A new mark strikes the old one, so that the story tells only how it ended. */
function tellMark(marked: PipTurn | PipThreat, entry: PipsEntry, context: PipsContext): void {
  if (marked.markedIn) context.strike(marked.markedIn);
  marked.markedIn = context.post(entry);
}

export const markAction = pipsCommand({
  type: 'pips.markAction',
  by: 'gm',
  input: () => ({ turn: id, mark: z.nullable(z.enum(ACTION_MARKS)) }),
  guard(view, { turn, mark }) {
    const actions = pipRoundOf(view.game)?.turns.filter(isAction) ?? [];
    return whyNotMark(view, byId(actions, turn), mark);
  },
  apply({ game }, input, context) {
    const turn = must(byId(beginMarking(game).turns, input.turn));
    turn.mark = input.mark;
    const who = mentionCharacter(game, turn.character);
    const countered = byId(must(pipRoundOf(game)).threats, turn.counters);
    const counters = countered && { counters: mentionThreat(game, countered) };
    tellMark(turn, { kind: 'pips.action-marked', who, mark: input.mark, ...counters }, context);
    progressBy(game, turn, context);
    return pipsFacts.of('action-mark', { name: who.name });
  },
});

export const markThreat = pipsCommand({
  type: 'pips.markThreat',
  by: 'gm',
  input: () => ({ threat: id, mark: z.nullable(z.enum(THREAT_MARKS)) }),
  guard: (view, { threat, mark }) =>
    whyNotMark(view, byId(pipRoundOf(view.game)?.threats ?? [], threat), mark),
  apply({ game }, input, context) {
    const card = must(byId(beginMarking(game).threats, input.threat));
    card.mark = input.mark;
    const threat = mentionThreat(game, card);
    tellMark(card, { kind: 'pips.threat-marked', threat, mark: input.mark }, context);
    return pipsFacts.of('threat-mark', { name: threat.danger });
  },
});

export const tossCoin = pipsCommand({
  type: 'pips.tossCoin',
  by: 'gm',
  input: () => ({ scene: id }),
  rolls: true,
  guard: ({ game }, { scene }) => whyNotScene(game, scene),
  apply({ game }, _input, context) {
    const soFar = pipRoundOf(game)?.turns.map(({ character }) => character) ?? [];
    makeTurnsFinal(game, soFar);
    context.post({ kind: 'pips.coin', dice: [context.roll(COIN_SIDES)] });
    return pipsFacts.of('coin');
  },
});
