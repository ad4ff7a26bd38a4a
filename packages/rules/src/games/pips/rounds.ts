import { mentionOf } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { pipsFacts } from './facts.ts';
import { whyNotAnotherMove, whyNotRound } from './guards.ts';
import { withoutPipsYet } from './hands.ts';
import { pipsCommand, tableOf, type PipsContext, type PipsRoom } from './scope.ts';
import { anyYetToAct } from './turns.ts';

/** Gives the number of the new round. */
export function openRound(room: PipsRoom, context: PipsContext): number {
  const scene = must(room.game.pips.scene);
  const { dangerLevel } = scene;
  const number = (scene.round?.number ?? 0) + 1;
  scene.seating ??= tableOf(room).seats.flatMap(({ character }) => character ?? []);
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

export const playersAct = pipsCommand({
  type: 'pips.playersAct',
  by: 'gm',
  input: () => ({ round: id }),
  guard: (view, { round }) => whyNotRound(view, round, 'dangers'),
  apply(room, _input, context) {
    must(room.game.pips.scene).phase = 'players';
    if (anyYetToAct(room.game)) context.post({ kind: 'pips.players-act' });
    return pipsFacts.of('players-turn');
  },
});

export const nextRound = pipsCommand({
  type: 'pips.nextRound',
  by: 'gm',
  input: () => ({ round: id }),
  guard: (view, { round }) => whyNotRound(view, round, 'judgement') ?? whyNotAnotherMove(view.game),
  apply: (room, _input, context) => pipsFacts.of('round', { round: openRound(room, context) }),
});
