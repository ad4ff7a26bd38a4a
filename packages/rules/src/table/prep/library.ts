import * as z from 'zod/mini';
import { CHANGED_MEANWHILE } from '../../core/edits.ts';
import { id, type Fields } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { must } from '../../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { scenePlan, type ScenePlan } from '../scenes/scene.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import type { RoomView } from '../view.ts';
import { handoutPlan, type Handout } from './handouts.ts';

/** The GM's library. Only its order is state: what it holds is stored beside it. */
export const prepState = z.object({
  scenes: z.array(id),
  handouts: z.array(id),
  /** Rises whenever something is saved, so that a GM's browser knows to fetch again. */
  revision: z.int(),
  /** The revision that last replaced each item. One that was never replaced is not listed. */
  editedAt: z.record(id, z.int()),
  /** Counts that rise, so that browsers know to check the pictures that they hold. */
  deletedPictures: z.object({ shown: z.int(), unshown: z.int() }),
});
export type PrepState = z.infer<typeof prepState>;

export function newPrepState(): PrepState {
  const deletedPictures = { shown: 0, unshown: 0 };
  return { scenes: [], handouts: [], revision: 0, editedAt: {}, deletedPictures };
}

/** A scene can start without a title, but in the library it could not be found again. */
export function preparedScene(fields: Fields) {
  return scenePlan(fields).check(
    z.refine(({ title }) => title !== '', { error: 'Give the scene a title.' }),
    fields.sendable,
  );
}

export interface Prepared<Plan> {
  id: string;
  plan: Plan;
}

/** What the library holds, in the GM's order. */
export interface Library {
  scenes: Prepared<ScenePlan>[];
  handouts: Prepared<Handout>[];
}

export const SHELVES = ['scenes', 'handouts'] as const satisfies (keyof Library)[];
export type Shelf = (typeof SHELVES)[number];

const GONE = refuse('stale', 'That is no longer in the library.');

/** Refuses one more on a shelf that already holds `count`. */
export function whenShelfFull(shelf: Shelf, count: number, limits: RuleLimits): Refusal | null {
  return shelf === 'scenes'
    ? whenFull(count, limits.preparedScenes, 'prepared scenes')
    : whenFull(count, limits.listItems, 'prepared handouts');
}

function shelfOf(prep: PrepState, item: string): Shelf | undefined {
  return SHELVES.find((shelf) => prep[shelf].includes(item));
}

interface Saving {
  /** What to replace. Without it, something new is added. */
  item?: string | undefined;
  /** Where something new goes. Without it, it goes last. */
  after?: string | undefined;
  /** The library's revision when its sender last read the item. Without it, any is replaced. */
  revision?: number | undefined;
  plan: object;
}

function whyNotSave({ gm, limits }: RoomView, shelf: Shelf, saving: Saving): Refusal | null {
  const { prep } = must(gm);
  const { item, revision = prep.revision } = saving;
  if (item === undefined) return whenShelfFull(shelf, prep[shelf].length, limits);
  if (!prep[shelf].includes(item)) return GONE;
  return (prep.editedAt[item] ?? 0) > revision ? CHANGED_MEANWHILE : null;
}

/** Gives the id of what was saved. */
export function shelve(
  prep: PrepState,
  shelf: Shelf,
  saving: Saving,
  context: Pick<TableContext, 'newId' | 'effect'>,
): string {
  const order = prep[shelf];
  const item = saving.item ?? context.newId('l');
  prep.revision++;
  if (saving.item !== undefined && order.includes(item)) {
    prep.editedAt[item] = prep.revision;
  } else {
    const neighbour = saving.after === undefined ? -1 : order.indexOf(saving.after);
    if (neighbour < 0) order.push(item);
    else order.splice(neighbour + 1, 0, item);
  }
  context.effect({ kind: 'prep', id: item, content: saving.plan });
  return item;
}

const place = {
  item: z.optional(id),
  after: z.optional(id),
  revision: z.optional(z.int().check(z.nonnegative())),
};

const saveScene = tableCommand({
  type: 'prep.saveScene',
  by: 'gm',
  input: (fields) => ({ ...place, plan: preparedScene(fields) }),
  guard: (view, input) => whyNotSave(view, 'scenes', input),
  apply({ table }, input, context) {
    context.created(shelve(table.prep, 'scenes', input, context));
  },
});

const saveHandout = tableCommand({
  type: 'prep.saveHandout',
  by: 'gm',
  input: (fields) => ({ ...place, plan: handoutPlan(fields) }),
  guard: (view, input) => whyNotSave(view, 'handouts', input),
  apply({ table }, input, context) {
    context.created(shelve(table.prep, 'handouts', input, context));
  },
});

const move = tableCommand({
  type: 'prep.move',
  by: 'gm',
  input: () => ({ item: id, /** Counted from 0. */ to: z.int().check(z.nonnegative()) }),
  guard({ gm }, { item, to }) {
    const { prep } = must(gm);
    const shelf = shelfOf(prep, item);
    if (!shelf) return GONE;
    return to < prep[shelf].length ? null : refuse('invalid', 'The list is not that long.');
  },
  apply({ table: { prep } }, { item, to }) {
    const order = prep[must(shelfOf(prep, item))];
    order.splice(order.indexOf(item), 1);
    order.splice(to, 0, item);
  },
});

const remove = tableCommand({
  type: 'prep.delete',
  by: 'gm',
  input: () => ({ item: id }),
  guard: ({ gm }, { item }) => (shelfOf(must(gm).prep, item) ? null : GONE),
  apply({ table: { prep } }, { item }, context) {
    const order = prep[must(shelfOf(prep, item))];
    order.splice(order.indexOf(item), 1);
    Reflect.deleteProperty(prep.editedAt, item);
    context.effect({ kind: 'prep', id: item, content: null });
  },
});

export const libraryCommands = [saveScene, saveHandout, move, remove] as const;
