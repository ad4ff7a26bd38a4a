import {
  actionsLeft,
  byId,
  entersLater,
  pipHandOf,
  pipTurnOf,
  priceInWords,
  takesPart,
  type CastMember,
  type PipHand,
  type PipScene,
  type PipTurn,
  type PublicGame,
} from '@open-stakes/rules';

const TURN_WORDS = { act: 'Acts', assist: 'Assists', pass: 'Passes', skip: 'Skipped' };

function choiceStatus({ offer, declined }: PipHand): string {
  if (!offer) return declined ? 'Offer declined' : 'Deduct or bargain?';
  const price = priceInWords(offer.price);
  const offers = offer.by === 'gm' ? 'The GM offers' : 'Offers';
  return price ? `${offers}: ${price}` : `${offers} a bargain`;
}

function turnStatus(scene: PipScene, turn: PipTurn): string {
  const threat = byId(scene.round?.threats ?? [], turn.counters);
  const danger = byId(scene.dangers, threat?.danger);
  return danger ? `Counters ${danger.name}` : TURN_WORDS[turn.kind];
}

/** Where a character stands in the scene, in a few words. It is empty while they only wait. */
export function statusOf(game: PublicGame, scene: PipScene, character: CastMember): string {
  const hand = pipHandOf(game, character.id);
  const turn = pipTurnOf(game, character.id);
  if (turn) return turnStatus(scene, turn);
  if (!takesPart(game, character) || scene.phase === 'questions') return '';
  if (!hand) return 'Yet to roll';
  if (!hand.pips) return choiceStatus(hand);
  if (actionsLeft(game, character.id) === 0) return 'Out of actions';
  return entersLater(game, character.id) ? 'Enters next round' : '';
}
