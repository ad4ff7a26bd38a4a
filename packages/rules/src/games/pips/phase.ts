// Tags, seats and TIC's calls know nothing of pips, yet each can change who is left to choose or to
// act. So no command moves the scene on by itself: the table runs these around every one.
import { mentionOf } from '../../core/cast.ts';
import { must } from '../../core/lists.ts';
import { anyPipLeft, outWithPips, pipHandOf, takesPart, withoutPipsYet } from './hands.ts';
import { mentionThreat } from './mentions.ts';
import { beginOrInviteAgain } from './opening.ts';
import { tableOf, type PipsContext, type PipsRoom } from './scope.ts';
import { pipPhaseOf, unansweredThreats } from './turns.ts';

/** The first round is still to come, and everyone in the scene has their pips. */
export function allHaveChosen(room: PipsRoom): boolean {
  const { game } = room;
  if (game.pips.scene?.phase !== 'rolling') return false;
  const someoneHas = game.characters.some(
    (character) => takesPart(game, character) && pipHandOf(game, character.id)?.pips,
  );
  return someoneHas && withoutPipsYet(tableOf(room)).length === 0;
}

/** Stores the phase that the round has come to, and tells the table when it has changed. */
function recordPhase(room: PipsRoom, context: PipsContext): void {
  const { game } = room;
  const { scene } = game.pips;
  if (!scene?.round) return;
  const phase = must(pipPhaseOf(room));
  if (phase === scene.phase) return;

  scene.phase = phase;
  if (phase === 'players') {
    context.post({ kind: 'pips.players-act', again: true });
    return;
  }
  const last = !anyPipLeft(game);
  const out = last ? outWithPips(game).map((character) => mentionOf(character)) : [];
  context.post({
    kind: 'pips.judgement',
    round: scene.round.number,
    unanswered: unansweredThreats(scene.round).map((threat) => mentionThreat(game, threat)),
    last,
    ...(out.length > 0 && { out }),
  });
}

/** Does `work`, and then moves the scene to the phase that follows from who can still act. */
export function followingThePhase<Result>(
  room: PipsRoom,
  context: PipsContext,
  work: () => Result,
): Result {
  const hadChosen = allHaveChosen(room);
  const result = work();
  if (!hadChosen && allHaveChosen(room)) beginOrInviteAgain(room, context);
  recordPhase(room, context);
  return result;
}
