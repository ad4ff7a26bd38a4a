import type { Awaited } from '../../core/game.ts';
import { pipHandOf, withoutPipsYet } from './hands.ts';
import type { PipsView } from './scope.ts';
import { pipPhaseOf, upNow } from './turns.ts';

function gmTo(toDo: string): Awaited[] {
  return [{ character: null, toDo }];
}

function awaitedForPips(view: PipsView): Awaited[] {
  const hands = withoutPipsYet(view).map(({ id }) => ({ id, hand: pipHandOf(view.game, id) }));
  const players = hands.flatMap(({ id, hand }) => {
    if (!hand) return { character: id, toDo: 'to roll pip dice' };
    if (!hand.offer) return { character: id, toDo: 'to deduct or bargain' };
    return hand.offer.by === 'gm' ? { character: id, toDo: 'to answer an offer' } : [];
  });
  const offered = hands.some(({ hand }) => hand?.offer?.by === 'player');
  return offered ? [...gmTo('to answer an offer'), ...players] : players;
}

export function pipsAwaits(view: PipsView): Awaited[] {
  const phase = pipPhaseOf(view);
  if (phase === null) return [];
  if (phase === 'questions') return gmTo('to call the roll');

  const choosing = awaitedForPips(view);
  switch (phase) {
    case 'rolling':
      return choosing.length > 0 ? choosing : gmTo('to begin');
    case 'dangers':
      return [...gmTo('to play the dangers'), ...choosing];
    case 'players':
      return [...upNow(view).map(({ id }) => ({ character: id, toDo: 'to act' })), ...choosing];
    case 'judgement':
      return [...gmTo('to judge'), ...choosing];
  }
}
