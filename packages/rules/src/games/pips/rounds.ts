import { mentionOf } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { pipsFacts } from './facts.ts';
import { whyNotRound } from './guards.ts';
import { anyPipLeft, withoutPipsYet } from './hands.ts';
import { mentionThreat } from './mentions.ts';
import { pipsCommand, tableOf, type PipsContext, type PipsRoom } from './scope.ts';
import { anyYetToAct, unansweredThreats } from './turns.ts';

/** Gives the number of the new round. */
export function openRound(room: PipsRoom, context: PipsContext): number {
  const scene = must(room.game.pips.scene);
  const { dangerLevel } = scene;
  const number = (scene.round?.number ?? 0) + 1;
  scene.phase = 'dangers';
  scene.round = {
    id: context.newId('r'),
    number,
    dangerLevel,
    threats: [],
    turns: [],
    marked: false,
    rolled: [],
  };
  const without = withoutPipsYet(tableOf(room)).map((character) => mentionOf(character));
  context.post({ kind: 'pips.round', round: number, dangerLevel, without });
  return number;
}

/** Judgement opens by itself once all have acted or passed. */
export function judgeIfAllActed(room: PipsRoom, context: PipsContext): void {
  const { game } = room;
  const scene = game.pips.scene;
  if (!scene?.round || scene.phase !== 'players' || anyYetToAct(room.game)) return;
  scene.phase = 'judgement';
  context.post({
    kind: 'pips.judgement',
    round: scene.round.number,
    unanswered: unansweredThreats(scene.round).map((threat) => mentionThreat(game, threat)),
    last: !anyPipLeft(game),
  });
}

export const playersAct = pipsCommand({
  type: 'pips.playersAct',
  by: 'gm',
  input: () => ({ round: id }),
  guard: (view, { round }) => whyNotRound(view, round, 'dangers'),
  apply(room, _input, context) {
    must(room.game.pips.scene).phase = 'players';
    if (anyYetToAct(room.game)) context.post({ kind: 'pips.players-act' });
    judgeIfAllActed(room, context);
    return pipsFacts.of('players-turn');
  },
});

export const nextRound = pipsCommand({
  type: 'pips.nextRound',
  by: 'gm',
  input: () => ({ round: id }),
  guard(view, { round }) {
    const early = whyNotRound(view, round, 'judgement');
    if (early || anyPipLeft(view.game)) return early;
    return refuse('not-now', 'Nobody has a pip left, and dangers never get the final move.');
  },
  apply: (room, _input, context) => pipsFacts.of('round', { round: openRound(room, context) }),
});
