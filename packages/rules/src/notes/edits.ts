// What was changed in the library, apart from notes, while the file stayed as it was. An item keeps
// a fingerprint of each field as the file last gave it.
import { sameName } from '../core/phrases.ts';
import type { DangerPlan } from '../games/pips/setup.ts';
import { printOf } from './leftovers.ts';
import type { Card, NotedPage } from './prep.ts';

const FIELDS = ['shown', 'dice', 'game', 'timeframe', 'dangerLevel', 'chapter'] as const;
type Field = (typeof FIELDS)[number];
const LISTS = ['dangers', 'npcs'] as const;
type List = (typeof LISTS)[number];

export interface Keeping {
  /** Whether an updated item keeps what was written in the library. */
  keepNotes: boolean;
  /** What the GM has said of single passages, by their keys. */
  keepPassages?: ReadonlyMap<string, boolean>;
}

function printOfField(card: Partial<Card>, field: Field): string {
  return printOf(`${field} ${JSON.stringify(card[field])}`);
}

/** One fingerprint for an item's name, and one for all of it. */
function printsOfItem(list: List, item: { name: string }): [name: string, whole: string] {
  return [
    printOf(`${list} ${item.name.toLowerCase()}`),
    printOf(`${list} ${JSON.stringify(item)}`),
  ];
}

/** One fingerprint for a title in any case, and one for it as it is written. */
function printsOfTitle(title: string): [name: string, whole: string] {
  return [printOf(`title ${title.toLowerCase()}`), printOf(`title as written ${title}`)];
}

/** Gives the test of whether a file last gave an item this title, whatever it is called now. */
export function cameAs(title: string) {
  const [print] = printsOfTitle(title);
  return ({ fromFile = '' }: { fromFile?: string | undefined }) => fromFile.includes(print);
}

/** Whether a scene is in the file's chapter, or was until that was changed in the library. */
export function isFromChapter(
  { chapter }: { chapter?: string },
  held: { chapter?: string | undefined; fromFile?: string | undefined },
): boolean {
  if (held.chapter === chapter) return true;
  return !!chapter && (held.fromFile ?? '').includes(printOfField({ chapter }, 'chapter'));
}

export function withPagePrints(page: NotedPage): NotedPage {
  return { ...page, prints: printsOfTitle(page.title).join('') };
}

/** A title that the file has not changed stays as the library has it. */
export function titleAfter(inFile: string, held: string, fromFile: string, keeping: Keeping) {
  const stays = keeping.keepNotes && fromFile.includes(printsOfTitle(inFile)[1]);
  return stays && held !== inFile ? { title: held, titleInFile: inFile } : { title: inFile };
}

export function withPrints(card: Card): Card {
  const fields = FIELDS.map((field) => printOfField(card, field));
  const items = LISTS.flatMap((list) => card[list].flatMap((item) => printsOfItem(list, item)));
  return { ...card, prints: [...printsOfTitle(card.title), ...fields, ...items].join('') };
}

/** The file's items, less those that were removed in the library, and with those added there. */
function mergedList<Item extends { name: string }>(
  list: List,
  inFile: readonly Item[],
  held: readonly Item[],
  fromFile: string,
): Item[] {
  const unmatched = [...held];
  const merged = inFile.flatMap((item) => {
    const [name, whole] = printsOfItem(list, item);
    const place = unmatched.findIndex((other) => sameName(other.name, item.name));
    if (place < 0) return fromFile.includes(name) ? [] : item;
    const asHeld = unmatched.splice(place, 1);
    return fromFile.includes(whole) ? asHeld : item;
  });
  const added = unmatched.filter((item) => !fromFile.includes(printsOfItem(list, item)[0]));
  return [...merged, ...added];
}

/** Whether a danger has limits that were written in the library. */
export function hasOwnLimits({ name, hidden, limits }: DangerPlan, fromFile: string): boolean {
  const danger = { name, hidden, limits };
  return limits !== '' && !fromFile.includes(printsOfItem('dangers', danger)[1]);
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
    ...titleAfter(card.title, held.title, fromFile, { keepNotes }),
    chapter: either('chapter'),
    dice: either('dice'),
    game: either('game'),
    timeframe: either('timeframe'),
    dangerLevel: either('dangerLevel'),
    dangers: keepNotes ? mergedList('dangers', card.dangers, held.dangers, fromFile) : card.dangers,
    npcs: keepNotes ? mergedList('npcs', card.npcs, held.npcs, fromFile) : card.npcs,
  };
  if (held.shown === card.shown || wasInFile(held, 'shown')) return merged;
  if (held.shown === '' && !wasInFile(card, 'shown')) return merged;

  const key = `${card.updates ?? ''} shown`;
  const isKept = keepPassages?.get(key) ?? stays('shown');
  const rewritten = { key, isKept, here: held.shown, inFile: card.shown };
  return { ...merged, shown: isKept ? held.shown : card.shown, rewritten };
}
