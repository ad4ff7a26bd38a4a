import * as z from 'zod/mini';
import { CHANGED_MEANWHILE } from '../../core/edits.ts';
import { fitsIn, id } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { must } from '../../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../../core/refusal.ts';
import type { SceneSecrets } from '../scenes/scene.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import type { PublicGame, RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import type { Page } from './pages.ts';
import { amend, shelfOf, shelve, whenShelfFull, type PrepState, type Shelving } from './shelves.ts';

// A running scene's notes are written straight into the library, so no ending and no undo can lose
// them. They go to its prepared scene, or else to a page that has the scene's own id.

/** A page has the id of a scene, or one like a library item's, so that it can be begun offline. */
const PAGE_ID = /^[ls]/;

const storedNotes = z.union([
  z.pipe(
    z.object({ notes: z.string() }),
    z.transform(({ notes }) => notes),
  ),
  z.pipe(
    z.object({ text: z.string() }),
    z.transform(({ text }) => text),
  ),
]);

export interface SceneNotes {
  /** The prepared scene or the page that holds them. The page is made when it is first needed. */
  item: string;
  /** The notes as they were when the scene started, or when `scene.edit` last set them. */
  start: Page;
}

function untitledNotes({ session }: PublicGame, { nameLength }: RuleLimits): string {
  return `Scene notes, session ${session}`.slice(0, nameLength).trim();
}

function notesOf(
  game: PublicGame,
  secrets: SceneSecrets,
  prep: PrepState,
  limits: RuleLimits,
): SceneNotes | null {
  if (!game.scene) return null;
  const { notes, item = '' } = secrets;
  return {
    item: prep.scenes.includes(item) ? item : game.scene.id,
    start: { title: game.scene.title || untitledNotes(game, limits), text: notes },
  };
}

/** Null in free play, and for anyone but a GM. */
export function sceneNotesOf({ game, gm, limits }: RoomView): SceneNotes | null {
  return gm && notesOf(game, gm.secrets.scene, gm.prep, limits);
}

function whyNotWrite(
  prep: PrepState,
  item: string,
  text: string,
  limits: RuleLimits,
): Refusal | null {
  const shelf = shelfOf(prep, item);
  if (shelf !== 'scenes' && !(shelf ? shelf === 'pages' : PAGE_ID.test(item))) {
    return refuse('invalid', 'That is neither a page nor a prepared scene.');
  }
  const [what, longest] =
    shelf === 'scenes' ? ["A scene's notes", limits.textLength] : ['A page', limits.pageLength];
  if (!fitsIn(text, longest)) {
    return refuse('limit', `${what} can have at most ${longest.toLocaleString('en')} characters.`);
  }
  return shelf ? null : whenShelfFull('pages', prep.pages.length, limits);
}

/** Saves a page, as a new one if the notebook lacks it. Gives its id. */
export function savePage(
  prep: PrepState,
  item: string | undefined,
  plan: Page,
  context: Shelving,
): string {
  const saved = shelve(prep, 'pages', { item, plan }, context);
  prep.pageTitles[saved] = plan.title;
  // Two GMs can begin the same page, and the second must not overwrite the first.
  prep.itemRevisions[saved] = prep.revision;
  return saved;
}

function write(prep: PrepState, item: string, page: Page, context: Shelving): void {
  if (prep.scenes.includes(item)) amend(prep, item, { notes: page.text }, context);
  else savePage(prep, item, page, context);
}

export const saveNotes = tableCommand({
  type: 'prep.saveNotes',
  by: 'gm',
  input: (fields) => ({
    item: id,
    /** Only a page takes this title. A prepared scene keeps its own. */
    title: z.optional(fields.optionalLabel('A title').def.innerType),
    text: fields.page,
    revision: z.optional(z.int().check(z.nonnegative())),
  }),
  guard({ gm, limits }, { item, title, text, revision }) {
    const { prep } = must(gm);
    if ((prep.itemRevisions[item] ?? 0) > (revision ?? prep.revision)) return CHANGED_MEANWHILE;
    const isTitled = prep.scenes.includes(item) || Boolean(title ?? prep.pageTitles[item]);
    return (
      whyNotWrite(prep, item, text, limits) ??
      (isTitled ? null : refuse('invalid', 'Give the page a title.'))
    );
  },
  apply({ table: { prep } }, { item, title = prep.pageTitles[item] ?? '', text }, context) {
    write(prep, item, { title, text }, context);
    context.created(item);
  },
});

/** `scene.edit` knows only the notes that the game holds, so what was written beside them stays. */
function withEdit(stored: string, before: string, after: string): string {
  if (before !== '' && stored.includes(before)) return stored.replace(before, () => after).trim();
  return stored.includes(after) ? stored : `${stored}\n\n${after}`.trim();
}

/** Brings the library up to date with the notes that `scene.edit` is about to set. */
export function passOnNotes(
  { game, table: { prep } }: RoomState,
  notes: string,
  context: TableContext,
): void {
  const { item, start } = must(notesOf(game, game.secrets.scene, prep, context.limits));
  if (notes === start.text) return;
  const stored = storedNotes.safeParse(context.items.get(item)).data;
  const text = stored === undefined ? notes : withEdit(stored, start.text, notes);
  const refusal = whyNotWrite(prep, item, text, context.limits);
  // With no room for a new page, the game holds them until the scene ends.
  if (stored === undefined && (refusal || text === '')) return;
  if (refusal) throw new RefusalError(refusal);
  write(prep, item, { title: prep.pageTitles[item] ?? start.title, text }, context);
}

/** As a scene ends, keeps the notes that it was started with, unless the library has them. */
export function keepSceneNotes({ game, table: { prep } }: RoomState, context: TableContext): void {
  const { item, start } = must(notesOf(game, game.secrets.scene, prep, context.limits));
  const untitled = untitledNotes(game, context.limits);
  // The scene may have been given its name after its page was begun.
  if (prep.pageTitles[item] === untitled && start.title !== untitled) {
    prep.pageTitles[item] = start.title;
    amend(prep, item, { title: start.title }, context);
  }
  if (start.text === '' || shelfOf(prep, item)) return;
  if (whyNotWrite(prep, item, start.text, context.limits)) {
    context.post({ kind: 'notes.kept', notes: start.text }, { audience: 'gms' });
  } else {
    savePage(prep, item, start, context);
  }
}
