import type { RuleLimits } from '../core/limits.ts';
import { SHELVES, whenShelfFull, type Library } from '../table/prep/shelves.ts';
import type { Reading } from './card.ts';
import { withPagePrints, withPrints, type Keeping } from './edits.ts';
import { withinLimits } from './fitting.ts';
import { plainName } from './inline.ts';
import { itemsOf, withHiddenDice, withNamedDice, withNewcomers } from './library.ts';
import { guessSceneLevel, levelsOf, outlineOf } from './outline.ts';
import type { NotedPrep } from './prep.ts';
import { readNotes } from './read.ts';
import {
  isImportedAgain,
  titlesKeepingPictures,
  withLibraryNotes,
  withMatches,
  withUnchanged,
} from './updating.ts';

export interface NotesImport extends Keeping {
  text: string;
  /** The title of what stands under no heading. */
  name: string;
  /** The level of the headings that are scenes, or 0 for none. Null leaves it to a guess. */
  level: number | null;
  /** The id of each picture that came with the notes, by its `pictureKey`. */
  pictures: Map<string, string>;
  library: Library;
  limits: RuleLimits;
  /** Whether an item takes the place of the library's one of the same title, or null for a guess. */
  update: boolean | null;
}

export interface NotesPreview {
  level: number;
  update: boolean;
  /** Each level that has headings, with the first of them. */
  levels: { level: number; count: number; example: string }[];
  prep: NotedPrep;
  /** The same, as the lists of a scenes file. */
  items: Library;
  /** How many items have a title that the library has, or had from a file. */
  matches: number;
  /** The pictures inside the file itself, in base64 by their names. */
  embedded: Map<string, string>;
  warnings: string[];
  /** Why the library cannot take it all. */
  problem: string | null;
}

/** File systems differ on capitals, and on how an accent is spelt. */
export function pictureKey(name: string): string {
  return name.normalize().toLowerCase();
}

function whyNotAdd(prep: NotedPrep, { library, limits }: NotesImport): string | null {
  for (const shelf of SHELVES) {
    const added = prep[shelf].filter(({ updates }) => !updates).length;
    const total = library[shelf].length + added;
    const refusal = added > 0 ? whenShelfFull(shelf, total - 1, limits) : null;
    if (refusal) return `${refusal.message} These notes would make it ${total}.`;
  }
  const isEmpty = SHELVES.every((shelf) => prep[shelf].length === 0);
  return isEmpty ? 'These notes hold nothing to add.' : null;
}

/** All that importing a GM's notes would do to a library. */
export function previewNotes(request: NotesImport): NotesPreview {
  const { library, limits, name } = request;
  const outline = outlineOf(request.text);
  const { source, sections } = outline;
  const level = request.level ?? guessSceneLevel(outline);
  const pictureId = (picture: string) => request.pictures.get(pictureKey(picture));
  const hasPicture = (picture: string) => pictureId(picture) !== undefined;

  function readWith(has: Reading['hasPicture']): NotedPrep {
    const notes = readNotes(outline, { level, name, limits, hasPicture: has });
    const { scenes, npcs, handouts, pages } = withinLimits(notes, limits);
    return {
      scenes: scenes.map(withPrints),
      npcs: npcs.map(withPrints),
      handouts: handouts.map(withPrints),
      pages: pages.map(withPagePrints),
    };
  }

  /** The line that names a picture is left in the notes only if the item will be without one. */
  function withHeldPictures(prep: NotedPrep): NotedPrep {
    const keeping = titlesKeepingPictures(prep, library);
    if (keeping.size === 0) return prep;
    const again = readWith((picture, title) => hasPicture(picture) || keeping.has(title));
    return withMatches(again, library);
  }

  const read = readWith(hasPicture);
  const matched = withMatches(read, library);
  const update = request.update ?? isImportedAgain(matched, library);
  const merged = update
    ? withinLimits(withLibraryNotes(withHeldPictures(matched), library, request), limits)
    : read;
  const prep = withHiddenDice(withNewcomers(merged, library), library);
  const items = itemsOf(prep, library, pictureId);
  const scenes = withNamedDice(prep.scenes, read.scenes, [...items.npcs, ...library.npcs]);

  return {
    level,
    update,
    levels: levelsOf(outline).map((depth) => {
      const headings = sections.filter((section) => section.level === depth);
      const example = source.restore(plainName(headings[0]?.title ?? '').name);
      return { level: depth, count: headings.length, example };
    }),
    prep: withUnchanged({ ...prep, scenes }, items, library),
    items,
    matches: SHELVES.flatMap((shelf) => matched[shelf].filter(({ updates }) => updates)).length,
    embedded: source.pictures,
    warnings: source.warnings,
    problem: whyNotAdd(prep, request),
  };
}
