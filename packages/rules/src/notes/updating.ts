// Importing a file again, after the library has been played from and written in.
import { sameValue } from '../core/edits.ts';
import { byId } from '../core/lists.ts';
import { sameName } from '../core/phrases.ts';
import type { DangerPlan } from '../games/pips/setup.ts';
import type { Library, Prepared, PreparedScene, Shelf } from '../table/prep/shelves.ts';
import {
  cameAs,
  hasOwnLimits,
  isFromChapter,
  titleAfter,
  withLibraryEdits,
  type Keeping,
} from './edits.ts';
import { paragraphs } from './fitting.ts';
import { leftoversOf, unticked, withTicks } from './leftovers.ts';
import { heldNotesOf, prepOf } from './library.ts';
import type { Card, NotedNpc, NotedPage, NotedPrep, Updating } from './prep.ts';

interface Titled extends Updating {
  title: string;
  chapter?: string;
}

/**
 * Each item of the library is matched once, in its own chapter before any other, and by the title
 * that it has before one that it came with.
 */
function matched<Item extends Titled>(
  items: Item[],
  shelf: Titled[],
  stored: readonly Prepared<object>[],
): Item[] {
  const free = new Map(
    shelf.map((item, index) => [
      stored[index]?.id ?? '',
      { ...item, fromFile: stored[index]?.fromFile },
    ]),
  );
  for (const { updates } of items) free.delete(updates ?? '');

  function match(item: Item, inChapter: boolean, renamed: boolean): Item {
    if (item.updates) return item;
    const cameWithTitle = cameAs(item.title);
    for (const [id, held] of free) {
      if (inChapter && !isFromChapter(item, held)) continue;
      if (!(renamed ? cameWithTitle(held) : sameName(held.title, item.title))) continue;
      free.delete(id);
      return { ...item, updates: id };
    }
    return item;
  }

  return items
    .map((item) => match(item, true, false))
    .map((item) => match(item, true, true))
    .map((item) => match(item, false, false))
    .map((item) => match(item, false, true));
}

/** Says of each item which one of the library has its title, or came with it. */
export function withMatches(prep: NotedPrep, library: Library): NotedPrep {
  const held = prepOf(library);
  return {
    scenes: matched(prep.scenes, held.scenes, library.scenes),
    npcs: matched(prep.npcs, held.npcs, library.npcs),
    handouts: matched(prep.handouts, held.handouts, library.handouts),
    pages: matched(prep.pages, held.pages, library.pages),
  };
}

/**
 * Whether the matches are likely to be the same scenes. Notes made from a template repeat their
 * titles from one game session to the next, but under another chapter.
 */
export function isImportedAgain({ scenes }: NotedPrep, library: Library): boolean {
  const matches = scenes.filter(({ updates }) => updates);
  const inPlace = matches.filter(
    (card) => !card.chapter || isFromChapter(card, byId(library.scenes, card.updates) ?? {}),
  );
  return inPlace.length * 2 >= matches.length;
}

/** The titles of the items that name a picture which did not come, and that already have one. */
export function titlesKeepingPictures(
  { scenes, npcs, handouts }: NotedPrep,
  library: Library,
): Set<string> {
  const heldBy = ({ updates }: Card) =>
    byId(library.scenes, updates)?.plan.picture ??
    byId(library.npcs, updates)?.plan.portrait ??
    byId(library.handouts, updates)?.plan.picture;
  const keeping = [...scenes, ...npcs, ...handouts].filter(
    (card) => card.lacksPicture && heldBy(card),
  );
  return new Set(keeping.map(({ title }) => title));
}

/** The file's scenes still name an NPC as it did before they were renamed in the roster. */
function byPresentNames(named: NotedNpc[], inFile: Card[], { npcs }: Library): NotedNpc[] {
  const isTaken = (name: string) => inFile.some(({ title }) => sameName(title, name));
  return named.flatMap((npc) => {
    if (isTaken(npc.name) || npcs.some(({ plan }) => sameName(plan.name, npc.name))) return npc;
    const renamed = npcs.find(cameAs(npc.name));
    if (!renamed) return npc;
    const name = inFile.find(({ updates }) => updates === renamed.id)?.title ?? renamed.plan.name;
    return named.some((other) => sameName(other.name, name)) ? [] : { ...npc, name };
  });
}

/** A scene that is new to a chapter joins the others, if they all now go by another name. */
function inPresentChapters(merged: Card[], inFile: Card[]): Card[] {
  return merged.map((card) => {
    if (card.updates || !card.chapter) return card;
    const others = merged.filter(
      ({ updates }, place) => updates && inFile[place]?.chapter === card.chapter,
    );
    const [chapter, ...more] = new Set(others.map((other) => other.chapter));
    return chapter && more.length === 0 ? { ...card, chapter } : card;
  });
}

/** A danger that the file has dropped or renamed stays if that would lose its limits or its track. */
function withWorkedDangers(card: Card, { plan, tracks = [], fromFile = '' }: PreparedScene): Card {
  const isAmong = (list: readonly { name: string }[], danger: DangerPlan) =>
    list.some(({ name }) => sameName(name, danger.name));
  const kept = plan.dangers.filter(
    (danger) =>
      !isAmong(card.dangers, danger) && (isAmong(tracks, danger) || hasOwnLimits(danger, fromFile)),
  );
  const warnings = kept.map(
    ({ name }) =>
      `The file no longer has the danger “${name}”. It stays, since it has limits or a track that you set here.`,
  );
  return {
    ...card,
    dangers: [...card.dangers, ...kept],
    warnings: [...card.warnings, ...warnings],
  };
}

/**
 * Finds what was written in the library and not in the file, such as notes made in play. What is
 * kept of it follows the file's text, and ticked boxes stay ticked.
 */
export function withLibraryNotes(prep: NotedPrep, library: Library, keeping: Keeping): NotedPrep {
  const { keepNotes, keepPassages } = keeping;
  const held = prepOf(library);
  const texts = [...prep.scenes, ...prep.npcs].map(({ notes }) => notes);
  texts.push(...prep.pages.map(({ text }) => text));
  const inFile = new Set(texts.flatMap((text) => text.split('\n').map(unticked)));

  function merge(item: Updating, text: string) {
    const earlier = heldNotesOf(library, item);
    const onlyInLibrary = leftoversOf(earlier, text, inFile).map((passage) => {
      const key = `${item.updates ?? ''} ${passage.text}`;
      const isKept = keepPassages?.get(key) ?? (keepNotes && !passage.wasInFile);
      return { ...passage, key, isKept };
    });
    const kept = onlyInLibrary.filter(({ isKept }) => isKept).map((passage) => passage.text);
    return {
      text: paragraphs(keepNotes ? withTicks(text, earlier) : text, ...kept),
      onlyInLibrary,
    };
  }

  function mergeCard(shelf: 'scenes' | 'npcs' | 'handouts', read: Card): Card {
    const place = library[shelf].findIndex(({ id }) => id === read.updates);
    const earlier = held[shelf][place];
    if (!earlier) return read;
    const card = withLibraryEdits(read, earlier, library[shelf][place]?.fromFile ?? '', keeping);
    const { text: notes, onlyInLibrary } = merge(card, card.notes);
    const dangers = card.dangers.map((danger) => {
      const known = earlier.dangers.find(({ name }) => sameName(name, danger.name));
      return { ...danger, limits: danger.limits || (known?.limits ?? '') };
    });
    const merged = { ...card, notes, dangers, onlyInLibrary };
    const scene = byId(library.scenes, read.updates);
    return scene && keepNotes ? withWorkedDangers(merged, scene) : merged;
  }

  function mergePage(page: NotedPage): NotedPage {
    const earlier = byId(library.pages, page.updates);
    if (!earlier) return page;
    const title = titleAfter(page.title, earlier.plan.title, earlier.fromFile ?? '', keeping);
    return { ...page, ...title, ...merge(page, page.text) };
  }

  const npcs = prep.npcs.map((card) => mergeCard('npcs', card));
  const scenes = inPresentChapters(
    prep.scenes.map((card) => mergeCard('scenes', card)),
    prep.scenes,
  );
  return {
    scenes: scenes.map((card) => ({ ...card, npcs: byPresentNames(card.npcs, npcs, library) })),
    npcs,
    handouts: prep.handouts.map((card) => mergeCard('handouts', card)),
    pages: prep.pages.map(mergePage),
  };
}

/** All that an import can change of each item on a shelf, by the item's id. */
function contentsOf(library: Library, shelf: Shelf) {
  const texts = prepOf(library)[shelf];
  return new Map(
    library[shelf].map(({ id, plan }, place) => {
      const picture = 'portrait' in plan ? plan.portrait : 'picture' in plan && plan.picture;
      return [id, { ...texts[place], picture }];
    }),
  );
}

/** Marks what would be left as it is. `items` are what `prep` becomes. */
export function withUnchanged(prep: NotedPrep, items: Library, library: Library): NotedPrep {
  const others = library.npcs.filter(({ id }) => !byId(items.npcs, id));
  const scenes = items.scenes.map((scene) => ({
    // A file without chapters leaves a scene in its own.
    chapter: byId(library.scenes, scene.id)?.chapter,
    ...scene,
  }));
  const imported = { ...items, scenes, npcs: [...items.npcs, ...others] };

  function marked<Item extends Updating>(shelf: Shelf, cards: Item[]): Item[] {
    const [before, after] = [contentsOf(library, shelf), contentsOf(imported, shelf)];
    const isSame = ({ updates }: Item) =>
      updates && sameValue(before.get(updates), after.get(updates));
    return cards.map((card) => (isSame(card) ? { ...card, isUnchanged: true } : card));
  }

  return {
    scenes: marked('scenes', prep.scenes),
    npcs: marked('npcs', prep.npcs),
    handouts: marked('handouts', prep.handouts),
    pages: marked('pages', prep.pages),
  };
}
