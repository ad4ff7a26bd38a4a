import { RefusalError, type Refusal } from '../core/refusal.ts';
import { nameChapter } from '../table/prep/chapters.ts';
import { savePage } from '../table/prep/notebook.ts';
import {
  shelve,
  SHELVES,
  whenShelfFull,
  type Library,
  type PrepState,
  type Shelving,
} from '../table/prep/shelves.ts';
import type { NpcPlan } from '../table/roster/plans.ts';
import { enrol, findInRoster } from '../table/roster/roster.ts';
import { castScene, whyNotCast } from '../table/roster/scene-cast.ts';
import type { RoomState } from '../table/state.ts';
import { enrolInline, shelving } from './roster.ts';
import type { Decision, Environment } from './transition.ts';

function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new RefusalError(refusal);
}

/** An NPC whom the roster already has, by id or by name, stays as the roster has them. */
function stockRoster(before: PrepState, prep: PrepState, file: Library, context: Shelving) {
  const ids = new Map<string | undefined, string>();
  const plans = new Map<string, NpcPlan>();
  for (const { id, plan } of file.npcs) {
    const known = findInRoster(before, { npc: id, name: plan.name });
    if (!known) throwIf(whenShelfFull('npcs', prep.npcs.length, context.limits));
    const npc = known ?? enrol(prep, plan, context);
    ids.set(id, npc);
    plans.set(npc, plan);
  }
  return { ids, plans };
}

/**
 * Adds a file's checked items to the library: all of them, or none. A file from before there was a
 * roster has its NPCs only inside its scenes.
 */
export function stockLibrary(
  state: RoomState,
  file: Library,
  { limits }: Pick<Environment, 'limits'>,
  { predatesRoster = false } = {},
): Decision {
  function stock(prep: PrepState, context: Shelving): void {
    for (const shelf of SHELVES.filter((name) => name !== 'npcs' && file[name].length > 0)) {
      throwIf(whenShelfFull(shelf, prep[shelf].length + file[shelf].length - 1, limits));
    }
    const { ids, plans } = stockRoster(state.table.prep, prep, file, context);
    for (const { plan, cast, chapter } of file.scenes) {
      const renamed = cast?.map((role) => ({ ...role, npc: ids.get(role.npc) ?? role.npc }));
      const scene = { plan, cast: renamed };
      throwIf(whyNotCast(prep, scene, limits));
      const item = shelve(
        prep,
        'scenes',
        { plan: castScene(prep, scene, plans, context) },
        context,
      );
      nameChapter(prep, item, chapter);
    }
    for (const { plan } of file.handouts) shelve(prep, 'handouts', { plan }, context);
    for (const { plan } of file.pages) savePage(prep, undefined, plan, context);
    const inline = predatesRoster ? file.scenes.flatMap(({ plan }) => plan.npcs) : [];
    enrolInline(prep, inline, context);
  }

  try {
    return { ok: true, transition: shelving(state, limits, stock) };
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
