// What was changed in the library, apart from notes, while the file stayed as it was. An item keeps
// a fingerprint of each field as the file last gave it.
import { printOf } from './leftovers.ts';
import type { Card } from './prep.ts';

const FIELDS = ['shown', 'dice', 'game', 'timeframe', 'dangerLevel', 'dangers', 'npcs'] as const;
type Field = (typeof FIELDS)[number];

export interface Keeping {
  /** Whether an updated item keeps what was written in the library. */
  keepNotes: boolean;
  /** What the GM has said of single passages, by their keys. */
  keepPassages?: ReadonlyMap<string, boolean>;
}

function printOfField(card: Card, field: Field): string {
  return printOf(`${field} ${JSON.stringify(card[field])}`);
}

export function withPrints(card: Card): Card {
  return { ...card, prints: FIELDS.map((field) => printOfField(card, field)).join('') };
}

/**
 * A field that the file has not changed stays as the library has it. Text for players that was
 * rewritten in the library is offered beside the file's, whichever is kept.
 */
export function withLibraryEdits(
  card: Card,
  held: Card,
  fromFile: string,
  { keepNotes, keepPassages }: Keeping,
): Card {
  const wasInFile = (version: Card, field: Field) =>
    fromFile.includes(printOfField(version, field));
  const stays = (field: Field) => keepNotes && wasInFile(card, field);
  const either = <Name extends Field>(field: Name) => (stays(field) ? held : card)[field];
  const merged = {
    ...card,
    dice: either('dice'),
    game: either('game'),
    timeframe: either('timeframe'),
    dangerLevel: either('dangerLevel'),
    dangers: either('dangers'),
    npcs: either('npcs'),
  };
  if (held.shown === card.shown || wasInFile(held, 'shown')) return merged;
  if (held.shown === '' && !wasInFile(card, 'shown')) return merged;

  const key = `${card.updates ?? ''} shown`;
  const isKept = keepPassages?.get(key) ?? stays('shown');
  const rewritten = { key, isKept, here: held.shown, inFile: card.shown };
  return { ...merged, shown: isKept ? held.shown : card.shown, rewritten };
}
