import type { RuleLimits } from '../core/limits.ts';
import { must } from '../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../core/refusal.ts';
import type { BoardsState } from '../table/board/boards.ts';
import { adoptBoard, type ArrivingBoard } from '../table/board/files.ts';
import { nameChapter } from '../table/prep/chapters.ts';
import { savePage } from '../table/prep/notebook.ts';
import {
  shelve,
  SHELVES,
  whenShelfFull,
  type Library,
  type Prepared,
  type PrepState,
  type Shelving,
} from '../table/prep/shelves.ts';
import type { NpcPlan } from '../table/roster/plans.ts';
import { enrol, findInRoster } from '../table/roster/roster.ts';
import { castScene, whyNotCast } from '../table/roster/scene-cast.ts';
import type { RoomState } from '../table/state.ts';
import { castOfInline, shelving } from './roster.ts';
import type { Decision, Environment } from './transition.ts';

function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new RefusalError(refusal);
}

const CHANGED_SINCE_READ = refuse(
  'stale',
  'The library changed while this was on its way, so nothing was imported. Try again.',
);

export interface Stocking {
  /** A file from before there was a roster has its NPCs only inside its scenes. */
  predatesRoster?: boolean;
  /**
   * The library's revision when the sender last read it. With it, an item that has the id of one on
   * its shelf takes that one's place, and any other is new.
   */
  revision?: number | undefined;
  /** The boards of the file's scenes, which they name by their ids in the file. */
  boards?: readonly ArrivingBoard[];
}

/** The ids of the items that the file updates. Throws unless the library can take all of it. */
function checkFile(prep: PrepState, file: Library, limits: RuleLimits, revision?: number) {
  const updated = new Set<string>();
  for (const shelf of SHELVES) {
    const held = new Set(revision === undefined ? [] : prep[shelf]);
    const known = file[shelf].map(({ id }) => id).filter((id) => held.has(id));
    for (const id of known) updated.add(id);
    const added = file[shelf].length - known.length;
    // How many NPCs are new is known only once they have been looked up by name.
    if (shelf === 'npcs' || added === 0) continue;
    throwIf(whenShelfFull(shelf, prep[shelf].length + added - 1, limits));
  }
  const isStale = [...updated].some((id) => (prep.itemRevisions[id] ?? 0) > (revision ?? 0));
  throwIf(isStale ? CHANGED_SINCE_READ : null);
  return updated;
}

interface Neighbours {
  /** The scene before it in the file. */
  previous: string | undefined;
  /** The next scene in the file that the library has. */
  next: string | undefined;
}

/** Where a new scene goes in an updated library: as in the file, but so that it splits no chapter. */
function placeOf(
  { scenes, chapters }: PrepState,
  chapter: string | undefined,
  { previous, next }: Neighbours,
): number {
  if (previous && chapters[previous] === chapter) return scenes.indexOf(previous) + 1;
  if (next && chapters[next] === chapter) return scenes.indexOf(next);
  const last = chapter ? scenes.findLastIndex((scene) => chapters[scene] === chapter) : -1;
  if (last >= 0) return last + 1;
  if (!next) return scenes.length;
  const ahead = scenes.slice(0, scenes.indexOf(next));
  return ahead.findLastIndex((scene) => chapters[scene] !== chapters[next]) + 1;
}

function withSource<Plan extends object>(plan: Plan, fromFile: string | undefined): Plan {
  return fromFile === undefined ? plan : { ...plan, fromFile };
}

/** Unless the sender has read the roster, an NPC whom it has stays as it has them. Gives their id. */
export function sparedInRoster(
  prep: PrepState,
  { id, plan }: Prepared<NpcPlan>,
  { revision }: Stocking,
) {
  return revision === undefined ? findInRoster(prep, { npc: id, name: plan.name }) : undefined;
}

/** Adds a file's checked items to the library: all of them, or none. */
export function stockLibrary(
  state: RoomState,
  file: Library,
  { limits }: Pick<Environment, 'limits'>,
  { predatesRoster = false, revision, boards: arriving = [] }: Stocking = {},
): Decision {
  function stock(prep: PrepState, context: Shelving, boards: BoardsState): void {
    const before = state.table.prep;
    const updated = checkFile(before, file, limits, revision);
    const replacing = (id: string) => (updated.has(id) ? id : undefined);

    const ids = new Map<string | undefined, string>();
    const plans = new Map<string, NpcPlan>();
    for (const { id, plan, fromFile } of file.npcs) {
      const known = sparedInRoster(before, { id, plan }, { revision });
      if (!known && !updated.has(id)) throwIf(whenShelfFull('npcs', prep.npcs.length, limits));
      const npc = known ?? enrol(prep, withSource(plan, fromFile), context, replacing(id));
      ids.set(id, npc);
      plans.set(npc, plan);
    }

    let previous: string | undefined;
    for (const [index, { id, plan, cast, tracks, chapter, fromFile }] of file.scenes.entries()) {
      const renamed = cast?.map((role) => ({ ...role, npc: ids.get(role.npc) ?? role.npc }));
      const scene = {
        plan,
        cast: predatesRoster ? castOfInline(prep, plan.npcs, plans, context) : renamed,
        tracks,
      };
      throwIf(whyNotCast(prep, scene, limits));
      const item = replacing(id);
      const next = file.scenes.slice(index).find((later) => updated.has(later.id))?.id;
      const at = updated.size > 0 && !item ? placeOf(prep, chapter, { previous, next }) : null;
      const saving = { item, plan: withSource(castScene(prep, scene, plans, context), fromFile) };
      previous = shelve(prep, 'scenes', saving, context);
      // Shelving has put it last.
      if (at !== null) prep.scenes.splice(at, 0, must(prep.scenes.pop()));
      if (chapter) nameChapter(prep, previous, chapter);
      const brought = arriving.find(({ board }) => board.preparedScene === id);
      if (brought) adoptBoard(boards, previous, brought, context);
    }
    for (const { id, plan, fromFile } of file.handouts) {
      shelve(prep, 'handouts', { item: replacing(id), plan: withSource(plan, fromFile) }, context);
    }
    for (const { id, plan, fromFile } of file.pages) {
      savePage(prep, replacing(id), withSource(plan, fromFile), context);
    }
  }

  try {
    return { ok: true, transition: shelving(state, limits, stock) };
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
