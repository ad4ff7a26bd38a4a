import {
  createFields,
  dangerPlan,
  inlineNpcs,
  sameName,
  sceneCast,
  scenePlan,
  withTracks,
  type CastScene,
  type SceneCast,
  type ScenePlanInput,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { TrackedPlan } from '../../games/pips/tracks.ts';
import { Draft } from '../../room/draft.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';

/** A plan and its cast as one, so that one draft holds both. `npcs` has only those spelt out. */
export type DraftedScene = TrackedPlan & { cast: SceneCast };
export type PlanDraft = Draft<DraftedScene>;

/** A draft comes back as it was typed, even with a nameless row or past the room's limits. */
function asTyped({ view }: Room) {
  const text = z._default(z.string(), '');
  const fields = createFields({ ...view.limits, listItems: Infinity });
  const lenient = { ...fields, name: z.string(), optionalLabel: () => text, optionalText: text };
  const danger = z.strictObject({ ...dangerPlan(lenient), segments: z._default(z.int(), 0) });
  return z.extend(scenePlan(lenient), {
    cast: z._default(sceneCast(lenient), []),
    dangers: z._default(z.array(danger), []),
  });
}

/** A scene being written, over what `read` gives. It survives a closed dialog and a reload. */
export function planDraft(
  room: Room,
  { name, isNew }: { name: string; isNew: boolean },
  read: () => ScenePlanInput & { cast?: SceneCast },
): PlanDraft {
  const schema = asTyped(room);
  return new Draft(() => schema.parse(read()), { open: () => room.saved(name), schema, isNew });
}

/** A prepared scene as its editor shows it, with its cast under the names that they have now. */
export function draftOf(scene: CastScene, names: Record<string, string>): DraftedScene {
  const { plan, cast = [] } = scene;
  const nameNow = ({ npc = '', name }: SceneCast[number]) => names[npc] ?? name;
  const dangers = withTracks(plan.dangers, scene.tracks).map((danger) => {
    const role = cast.find(({ name }) => sameName(name, danger.name));
    return role ? { ...danger, name: nameNow(role) } : danger;
  });
  const renamed = cast.map((role) => ({ ...role, name: nameNow(role) }));
  return { ...plan, npcs: inlineNpcs(scene), dangers, cast: renamed };
}

/** The fields of a command that saves or starts a draft. */
export function sceneOf({ cast, ...drafted }: DraftedScene): CastScene {
  const dangers = drafted.dangers.map(({ name, hidden, limits }) => ({ name, hidden, limits }));
  const tracks = drafted.dangers.map(({ name, segments }) => ({ name, segments }));
  const anyTrack = tracks.some(({ segments }) => segments > 0);
  return { plan: { ...drafted, dangers }, cast, tracks: anyTrack ? tracks : [] };
}
