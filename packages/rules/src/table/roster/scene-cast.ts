import { whyNotSendable } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { sameName } from '../../core/phrases.ts';
import { RefusalError, refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import type { SceneTracks } from '../../games/pips/tracks.ts';
import { DEFAULT_STAKES } from '../../games/tic/stakes.ts';
import { whenShelfFull, type PrepState, type Shelving } from '../prep/shelves.ts';
import type { ScenePlan } from '../scenes/scene.ts';
import { blankNpc, type CastRole, type NpcPlan, type SceneCast } from './plans.ts';
import { enrol, findInRoster } from './roster.ts';

export interface CastScene {
  plan: ScenePlan;
  cast?: SceneCast | undefined;
  tracks?: SceneTracks | undefined;
}

/** The NPCs that a plan spells out, leaving aside those who only stand there for its cast. */
export function inlineNpcs({ plan, cast = [] }: CastScene): ScenePlan['npcs'] {
  return plan.npcs.filter((npc) => !cast.some(({ name }) => sameName(name, npc.name)));
}

/** All of a scene's NPCs. One that is spelt out stands among the cast where `plan.npcs` has them. */
export function npcsInOrder<Role extends CastRole>(scene: {
  plan: ScenePlan;
  cast?: Role[] | undefined;
}) {
  const { plan, cast = [] } = scene;
  const all: (Role | ScenePlan['npcs'][number])[] = [...cast];
  for (const npc of inlineNpcs(scene)) {
    const later = plan.npcs.slice(plan.npcs.indexOf(npc) + 1);
    const next = cast.find((role) => later.some(({ name }) => sameName(name, role.name)));
    all.splice(next ? all.indexOf(next) : all.length, 0, npc);
  }
  return all;
}

/** A danger who waits off stage is hidden, or its name would give them away. */
export function dangersOf({ plan, cast = [] }: CastScene): ScenePlan['dangers'] {
  return plan.dangers.map((danger) => {
    const waits = cast.some(({ name, hidden }) => hidden && sameName(name, danger.name));
    return waits ? { ...danger, hidden: true } : danger;
  });
}

/** Refuses a cast that a scene cannot hold, or whose newcomers the roster cannot. */
export function whyNotCast(prep: PrepState, scene: CastScene, limits: RuleLimits): Refusal | null {
  const { cast = [] } = scene;
  if (cast.length === 0) return null;
  const newcomers = cast.filter((role) => !findInRoster(prep, role)).length;
  return (
    whenFull(inlineNpcs(scene).length + cast.length - 1, limits.listItems, 'NPCs in a scene') ??
    (newcomers > 0 ? whenShelfFull('npcs', prep.npcs.length + newcomers - 1, limits) : null)
  );
}

/**
 * A scene as it is stored. Its newcomers join the roster, and those who start on stage also stand
 * in `plan.npcs`, for a client that knows of no cast.
 */
export function castScene(
  prep: PrepState,
  scene: CastScene,
  known: ReadonlyMap<string, NpcPlan>,
  context: Shelving,
): ScenePlan & Omit<CastScene, 'plan'> {
  const stored = { ...scene.plan, ...(scene.tracks && { tracks: scene.tracks }) };
  if (!scene.cast) return stored;
  const cast = scene.cast.map(({ npc, name, hidden }) => ({
    npc: findInRoster(prep, { npc, name }) ?? enrol(prep, blankNpc(name), context),
    name,
    hidden,
  }));
  const npcs = npcsInOrder({ plan: scene.plan, cast }).flatMap((role) => {
    if ('stakes' in role) return role;
    const { npc, name, hidden } = role;
    const { stakes, choiceStakes } = known.get(npc) ?? blankNpc(name);
    return hidden ? [] : { name, stakes: stakes ?? DEFAULT_STAKES, choiceStakes };
  });
  const filled = { ...stored, npcs, dangers: dangersOf(scene), cast };
  // It has grown since it arrived, and must still fit in the command that starts it.
  const tooLarge = cast.length > 0 && whyNotSendable(filled, context.limits);
  if (tooLarge) throw new RefusalError(refuse('limit', tooLarge));
  return filled;
}
