import { isClaimed, isInPlay } from '../../core/cast.ts';
import { playerTo, type Awaited } from '../../core/game.ts';
import { byId } from '../../core/lists.ts';
import { awaitedResister, isRolled, isTooSoonToResist, mayAttempt } from './calls/call.ts';
import { callToAnswer } from './calls/prospect.ts';
import type { Call } from './calls/state.ts';
import {
  awaitsChaosRuling,
  frontRunners,
  needsRollOff,
  undeclared,
  whyNotRollYet,
} from './calls/turn.ts';
import type { TicGame, TicView } from './scope.ts';

function isOpenToAnyone({ characters, attempts }: Call): boolean {
  return characters.length === 0 && attempts.length === 0;
}

function choosers(view: TicView, call: Call): string[] {
  if (!isOpenToAnyone(call)) return undeclared(call);
  const inPlay = view.game.characters.filter((character) => isInPlay(character));
  const claimed = inPlay.filter((character) => isClaimed(view, character));
  // In a room that was just imported, the players have yet to come for their characters.
  return (claimed.length > 0 ? claimed : inPlay)
    .map(({ id }) => id)
    .filter((character) => mayAttempt(view.game, call, character));
}

function rollers(game: TicGame, call: Call): Awaited[] {
  if (needsRollOff(game, call)) {
    return frontRunners(game, call).map(({ lead }) => ({
      character: lead.character,
      toDo: 'to roll off',
    }));
  }
  return call.attempts.flatMap((attempt): Awaited[] => {
    if (awaitsChaosRuling(game, call, attempt)) {
      return [{ character: null, toDo: 'to rule on Chaos' }];
    }
    if (whyNotRollYet(game, call, attempt)) return [];
    return [{ character: attempt.lead.character, toDo: 'to roll' }];
  });
}

function awaitedBy(view: TicView, call: Call): Awaited[] {
  const resister = awaitedResister(view.game, call);
  if (resister && !isTooSoonToResist(view.game, call)) {
    return [{ character: resister.id, toDo: 'to resist' }];
  }

  const awaited = [
    ...choosers(view, call).map((character) => ({ character, toDo: 'to choose' })),
    ...rollers(view.game, call),
  ];
  if (awaited.length > 0) return awaited;
  const needsStakes = !isRolled(call) && call.attempts.length > 0;
  return [{ character: null, toDo: needsStakes ? 'to roll the Stakes' : 'to withdraw the call' }];
}

export function ticAwaits(view: TicView): Awaited[] {
  const { calls, proposals } = view.game.tic;
  const awaited = calls.flatMap((call) =>
    awaitedBy(view, call).map((wait) => {
      const character = byId(view.game.characters, wait.character);
      return character && !isOpenToAnyone(call) ? playerTo(view, character, wait.toDo) : wait;
    }),
  );
  const unanswered = proposals.some(({ character }) => !callToAnswer(view.game, character));
  return unanswered ? [...awaited, { character: null, toDo: 'to answer' }] : awaited;
}
