import { defineFacts, type Written } from '../../core/facts.ts';
import type { BargainPrice } from './state.ts';

export const pipsFacts = defineFacts(
  'pips',
  {
    // The labels of undo steps, which finish "The GM undid …".
    bargain: "{name}'s bargain",
    'haggling-end': "the dropping of the offer on {name}'s bargain",
    action: "{name}'s action",
    pass: "{name}'s pass",
    skip: 'the skipping of {name}',
    'pips-ruling': "the change to {name}'s pips",
    level: 'the change of Danger Level',
    timeframe: 'the change of timeframe',
    order: 'the change of turn order',
    options: 'the change of pip options',
    'take-back': "{name}'s change of mind",
    'roll-call': 'the call for pip dice',
    roll: "{name}'s pip roll",
    deduction: "{name}'s deduction",
    beginning: 'going on without waiting',
    'danger-arrival': 'the arrival of {name}',
    'some-danger-arrival': 'the arrival of a danger',
    ambush: 'the threat from {name}, out of hiding',
    'players-turn': 'the turn passing to the players',
    fulfilment: 'a bargain coming true',
    waiver: 'the waiving of a bargain',
    'sitting-out': '{name} sitting out',
    return: "{name}'s return to the scene",
    'action-mark': "the mark on {name}'s action",
    'threat-mark': 'the mark on {name}',
    coin: 'the coin toss',
    threat: 'the threat from {name}',
    'private-change': 'a private change to a danger',
    'gm-offer': 'the offer to {name}',
    'player-offer': "{name}'s offer",
    'danger-defeat': 'the defeat of {name}',
    'danger-return': 'the return of {name}',
    progress: 'the progress against {name}',
    round: 'the start of round {round}',

    // What a bargain costs.
    'spoken-price': 'The price agreed aloud',
    'step-down': '{die} steps down',
    'price-and-step-down': '{text} ({die} steps down)',
    'devils-bargain': "A devil's bargain",
  },
  { die: (die) => die.charAt(0).toUpperCase() + die.slice(1) },
);

/** A price as the ledger keeps it. */
export function writePrice({ text, stepDown: die }: BargainPrice): Written {
  if (die === null) return text ? { text } : pipsFacts.written('spoken-price');
  return text
    ? pipsFacts.written('price-and-step-down', { text, die })
    : pipsFacts.written('step-down', { die });
}

/** A price in words. It is empty when the price was only spoken. */
export function priceInWords(price: BargainPrice): string {
  return price.stepDown === null ? price.text : writePrice(price).text;
}

/** Whether a text only stands in for a price that nobody wrote. Release 1 stored it with no fact. */
export function isSpokenPrice({ text, fact }: Written): boolean {
  return fact ? fact.kind === 'pips.spoken-price' : text === 'The price agreed aloud';
}
