// A debt as sentences of the story, for the chronicle and the recap.
import { UNSAID, type LedgerKind } from '../../core/ledger.ts';
import { isSpokenPrice } from '../../games/pips/facts.ts';
import { textOf } from '../facts.ts';
import type { Debt } from './entries.ts';

/** `tied` gives a word with the NPC's name, as in " to Orsini", or nothing if there is no NPC. */
type Phrase = (name: string, tied: (word: string) => string) => string;

const PHRASES: Record<LedgerKind, { making: Phrase; subject: Phrase }> = {
  promise: {
    making: (name, tied) => `${name} makes a promise${tied('to')}`,
    subject: (name, tied) => `${name}'s promise${tied('to')}`,
  },
  witness: {
    making: (name, tied) => `${name} is seen${tied('by')}`,
    subject: (name, tied) => `What ${name} was seen to do${tied('by')}`,
  },
  'left-behind': {
    making: (name, tied) => `${name} leaves something behind${tied('with')}`,
    subject: (name, tied) => `What ${name} left behind${tied('with')}`,
  },
  threat: {
    making: (name, tied) => `${name} is under threat${tied('from')}`,
    subject: (name, tied) => `The threat to ${name}${tied('from')}`,
  },
  bargain: {
    making: (name, tied) => `${name} strikes a bargain${tied('with')}`,
    subject: (name, tied) => `${name}'s bargain${tied('with')}`,
  },
  note: {
    making: (name, tied) => `A note about ${name}${tied('and')}`,
    subject: (name, tied) => `The note about ${name}${tied('and')}`,
  },
};

/** Stock words such as "has a promise to keep" say no more than that the debt is a promise. */
function onlyNamesItsKind({ fact, itemKind }: Debt): boolean {
  return fact?.kind === 'tic.twist' && fact.values.says === itemKind;
}

function sentence(debt: Debt, phrase: Phrase, ending = ''): string {
  const tied = (word: string) => (debt.npc ? ` ${word} ${debt.npc.name}` : '');
  const start = (phrase(debt.name ?? 'the cast', tied) + ending).replace(/^the cast/, 'The cast');
  const isWordless = onlyNamesItsKind(debt) || isSpokenPrice(debt) || debt.text === UNSAID;
  return isWordless ? `${start}.` : `${start}: ${textOf(debt)}`;
}

/** "Lucrezia makes a promise to the Cardinal: to come back by dawn". */
export function tellMaking(debt: Debt): string {
  // Stock words are a whole sentence, to which "A note about" would add nothing.
  if (debt.itemKind === 'note' && debt.fact?.kind === 'tic.twist') return textOf(debt);
  return sentence(debt, PHRASES[debt.itemKind].making);
}

/** "Lucrezia's promise to the Cardinal is called in: to come back by dawn". */
export function tellWhatBecomesOf(debt: Debt, happens: string): string {
  return sentence(debt, PHRASES[debt.itemKind].subject, ` ${happens}`);
}
