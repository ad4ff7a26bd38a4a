import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { pipsFacts } from './facts.ts';
import { whyNotInScene } from './guards.ts';
import { pipHandOf } from './hands.ts';
import { mentionCharacter } from './mentions.ts';
import { pipsCommand, type PipsContext, type PipsGame } from './scope.ts';
import type { PipTurn } from './state.ts';
import { pipRoundOf } from './turns.ts';

/** Removes a turn from the round, strikes its entry and returns what it cost. */
export function cancelTurn(game: PipsGame, turn: PipTurn, context: PipsContext): void {
  must(pipHandOf(game, turn.character)).pips = [...turn.pipsBefore];
  removeById(must(pipRoundOf(game)).turns, turn.id);
  context.strike(turn.id);
}

export const takeBack = pipsCommand({
  type: 'pips.takeBack',
  by: 'seat',
  input: () => ({ turn: id }),
  guard({ game }, input, actor) {
    const round = pipRoundOf(game);
    const turn = byId(round?.turns ?? [], input.turn);
    if (!round || !turn) return refuse('stale', 'That turn is past, and cannot be taken back.');
    const barred =
      whyNotPlay(game.characters, turn.character, actor) ?? whyNotInScene(game, turn.character);
    if (barred) return barred;
    if (round.rolled.includes(turn.character)) {
      return refuse('not-now', 'Nothing can be taken back after a roll.');
    }
    if (turn.kind === 'assist') return refuse('not-now', 'An assist stands as long as its call.');
    return round.marked ? refuse('not-now', 'The GM has begun to judge this round.') : null;
  },
  apply({ game }, input, context) {
    const turn = must(byId(must(pipRoundOf(game)).turns, input.turn));
    const who = mentionCharacter(game, turn.character, context.actor);
    cancelTurn(game, turn, context);
    context.post({ kind: 'pips.taken-back', who, pips: turn.pipsBefore });
    return pipsFacts.of('take-back', { name: who.name });
  },
});
