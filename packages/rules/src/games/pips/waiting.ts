import { playerTo, type Awaited } from '../../core/game.ts';
import { isDeserted, pipHandOf, withoutPipsYet } from './hands.ts';
import type { PipsView } from './scope.ts';
import { dangersMayAct, pipPhaseOf, upNow } from './turns.ts';

function gmTo(toDo: string): Awaited {
  return { character: null, toDo };
}

function awaitedForPips(view: PipsView): Awaited[] {
  const choosing = withoutPipsYet(view);
  const players = choosing.flatMap((character) => {
    const hand = pipHandOf(view.game, character.id);
    if (!hand) return playerTo(view, character, 'to roll pip dice');
    if (!hand.offer) return playerTo(view, character, 'to deduct or bargain');
    return hand.offer.by === 'gm' ? playerTo(view, character, 'to answer an offer') : [];
  });
  const offered = choosing.some(({ id }) => pipHandOf(view.game, id)?.offer?.by === 'player');
  return offered ? [gmTo('to answer an offer'), ...players] : players;
}

export function pipsAwaits(view: PipsView): Awaited[] {
  const phase = pipPhaseOf(view);
  if (phase === null) return [];
  if (phase === 'questions') return [gmTo('to call the roll')];

  const choosing = awaitedForPips(view);
  switch (phase) {
    case 'rolling':
      if (isDeserted(view)) return [gmTo('to bring someone in, or end the scene')];
      return choosing.length > 0 ? choosing : [gmTo('to begin')];
    case 'dangers':
      return [
        gmTo(dangersMayAct(view.game) ? 'to play the dangers' : 'to go on to Judgement'),
        ...choosing,
      ];
    case 'players':
      return [...upNow(view).map((character) => playerTo(view, character, 'to act')), ...choosing];
    case 'judgement':
      return [gmTo('to judge'), ...choosing];
  }
}
