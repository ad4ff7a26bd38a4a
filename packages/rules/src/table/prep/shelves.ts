import * as z from 'zod/mini';
import { CHANGED_MEANWHILE } from '../../core/edits.ts';
import { id, type Fields } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { must } from '../../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { sceneTracks, type SceneTracks } from '../../games/pips/tracks.ts';
import { npcPlan, sceneCast, type NpcPlan, type SceneCast } from '../roster/plans.ts';
import { preparedScene, type ScenePlan } from '../scenes/scene.ts';
import type { TableContext } from '../scope.ts';
import type { RoomView } from '../view.ts';
import { handoutPlan, type Handout } from './handouts.ts';
import { pagePlan, type Page } from './pages.ts';

export interface Prepared<Plan> {
  id: string;
  plan: Plan;
  /** Fingerprints of the fields and the lines of notes that a notes file brought, one after another. */
  fromFile?: string | undefined;
}

export type PreparedScene = Prepared<ScenePlan> & {
  cast?: SceneCast | undefined;
  tracks?: SceneTracks | undefined;
  chapter?: string | undefined;
  played?: boolean | undefined;
};

/** What the library holds, in the GM's order. */
export interface Library {
  scenes: PreparedScene[];
  handouts: Prepared<Handout>[];
  npcs: Prepared<NpcPlan>[];
  pages: Prepared<Page>[];
}

export const SHELVES = ['scenes', 'handouts', 'npcs', 'pages'] as const satisfies (keyof Library)[];
export type Shelf = (typeof SHELVES)[number];

export const FROM_FILE = { lines: 1000, digits: 8, longest: 10_000 };
const fromFile = z.optional(z.string().check(z.maxLength(FROM_FILE.longest)));

interface ShelfRules<Item> {
  /** An item as a file holds it. */
  item: (fields: Fields) => z.ZodMiniType<Item>;
  limit: keyof RuleLimits;
  /** Finishes "A room holds at most 200 …". */
  things: string;
  /** The fields that are stored with the plan, but sent beside it. */
  besidePlan?: string[];
  /** A file may leave the shelf out. */
  optional?: true;
}

export const SHELF_RULES: { [Name in Shelf]: ShelfRules<Library[Name][number]> } = {
  scenes: {
    item: (fields) =>
      z.object({
        id,
        plan: preparedScene(fields),
        cast: sceneCast(fields),
        tracks: sceneTracks(fields),
        chapter: z.optional(fields.optionalLabel('A chapter').def.innerType),
        played: z.optional(z.boolean()),
        fromFile,
      }),
    limit: 'preparedScenes',
    things: 'prepared scenes',
    besidePlan: ['cast', 'tracks', 'fromFile'],
  },
  handouts: {
    item: (fields) => z.object({ id, plan: handoutPlan(fields), fromFile }),
    limit: 'listItems',
    things: 'prepared handouts',
    besidePlan: ['fromFile'],
  },
  npcs: {
    item: (fields) => z.object({ id, plan: npcPlan(fields), fromFile }),
    limit: 'rosterNpcs',
    things: 'NPCs in the roster',
    besidePlan: ['fromFile'],
    optional: true,
  },
  pages: {
    item: (fields) => z.object({ id, plan: pagePlan(fields), fromFile }),
    limit: 'notebookPages',
    things: 'notebook pages',
    besidePlan: ['fromFile'],
    optional: true,
  },
};

/** Makes one value for each shelf. */
export function byShelf<Value>(make: (shelf: Shelf) => Value): Record<Shelf, Value> {
  return {
    scenes: make('scenes'),
    handouts: make('handouts'),
    npcs: make('npcs'),
    pages: make('pages'),
  };
}

export function emptyLibrary(): Library {
  return byShelf(() => []);
}

/** The GM's library. Only its order is state: what it holds is stored beside it. */
export const prepState = z.object({
  ...byShelf(() => z.array(id)),
  /** Lets a command find an NPC by name without reading the whole roster. */
  npcNames: z.record(id, z.string()),
  /** Lets a browser list the notebook without fetching it. */
  pageTitles: z.record(id, z.string()),
  /** The chapter of each scene that is in one. */
  chapters: z.record(id, z.string()),
  /** The scenes that have been played, the latest last. */
  played: z.array(id),
  /** Rises whenever something is saved, so that a GM's browser knows to fetch again. */
  revision: z.int(),
  /** The revision that last replaced each item. One that was never replaced is not listed. */
  itemRevisions: z.record(id, z.int()),
  /** Counts that rise, so that browsers know to check the pictures that they hold. */
  deletedPictures: z.object({ shown: z.int(), unshown: z.int() }),
});
export type PrepState = z.infer<typeof prepState>;

export function newPrepState(): PrepState {
  const deletedPictures = { shown: 0, unshown: 0 };
  return {
    ...byShelf(() => []),
    npcNames: {},
    pageTitles: {},
    chapters: {},
    played: [],
    revision: 0,
    itemRevisions: {},
    deletedPictures,
  };
}

/** An item as it is stored: one flat object, so that any of its fields can be amended alone. */
export function contentOf(shelf: Shelf, item: Prepared<object>): object {
  const { besidePlan = [] } = SHELF_RULES[shelf];
  const beside = Object.entries(item).filter(([field]) => besidePlan.includes(field));
  return { ...item.plan, ...Object.fromEntries(beside) };
}

/** A stored item as it is sent. */
export function itemOf(shelf: Shelf, item: string, content: object): Prepared<object> {
  const { besidePlan = [] } = SHELF_RULES[shelf];
  const fields = Object.entries(content);
  const plan = Object.fromEntries(fields.filter(([field]) => !besidePlan.includes(field)));
  const beside = Object.fromEntries(fields.filter(([field]) => besidePlan.includes(field)));
  return { id: item, plan, ...beside };
}

/** What the state knows of a scene, which is sent beside its plan. */
export function placeInStory({ chapters, played }: PrepState, scene: string) {
  return { chapter: chapters[scene], played: played.includes(scene) || undefined };
}

export const GONE = refuse('stale', 'That is no longer in the library.');

/** Refuses one more on a shelf that already holds `count`. */
export function whenShelfFull(shelf: Shelf, count: number, limits: RuleLimits): Refusal | null {
  const { limit, things } = SHELF_RULES[shelf];
  return whenFull(count, limits[limit], things);
}

export function shelfOf(prep: PrepState, item: string): Shelf | undefined {
  return SHELVES.find((shelf) => prep[shelf].includes(item));
}

/** Where a command saves something. */
export const place = {
  /** What to replace. Without it, something new is added. */
  item: z.optional(id),
  /** Where something new goes. Without it, it goes last. */
  after: z.optional(id),
  /** The library's revision when its sender last read the item. Without it, any is replaced. */
  revision: z.optional(z.int().check(z.nonnegative())),
};
type Place = z.infer<z.ZodMiniObject<typeof place>>;

export function whyNotSave({ gm, limits }: RoomView, shelf: Shelf, saving: Place): Refusal | null {
  const { prep } = must(gm);
  const { item, revision = prep.revision } = saving;
  if (item === undefined) return whenShelfFull(shelf, prep[shelf].length, limits);
  if (!prep[shelf].includes(item)) return GONE;
  return (prep.itemRevisions[item] ?? 0) > revision ? CHANGED_MEANWHILE : null;
}

export type Shelving = Pick<TableContext, 'newId' | 'effect' | 'limits'>;

/** Changes the given fields of a stored item, and keeps its others. */
export function amend(prep: PrepState, item: string, changes: object, context: Shelving): void {
  prep.itemRevisions[item] = ++prep.revision;
  context.effect({ kind: 'amend-prep', id: item, changes });
}

/** For an item that is known to be new. Searching the shelf for each of a file's would be slow. */
export function addToShelf(
  prep: PrepState,
  shelf: Shelf,
  { item, after, plan }: Pick<Place, 'after'> & { item: string; plan: object },
  context: Shelving,
): string {
  const order = prep[shelf];
  prep.revision++;
  const neighbour = after === undefined ? -1 : order.indexOf(after);
  if (neighbour < 0) order.push(item);
  else order.splice(neighbour + 1, 0, item);
  context.effect({ kind: 'prep', id: item, content: plan });
  return item;
}

/** Saves `plan` as the item's content, and gives its id. A stored field that it lacks is kept. */
export function shelve(
  prep: PrepState,
  shelf: Shelf,
  saving: Place & { plan: object },
  context: Shelving,
): string {
  const { item, after, plan } = saving;
  if (item === undefined || !prep[shelf].includes(item)) {
    return addToShelf(prep, shelf, { item: item ?? context.newId('l'), after, plan }, context);
  }
  amend(prep, item, plan, context);
  return item;
}
