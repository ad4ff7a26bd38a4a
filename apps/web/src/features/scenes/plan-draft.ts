import { createFields, scenePlan, type ScenePlan, type ScenePlanInput } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { Draft } from '../../room/draft.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';

export type PlanDraft = Draft<ScenePlan>;

/** A draft comes back as it was typed, even with a nameless row or past the room's limits. */
function asTyped({ view }: Room) {
  const text = z._default(z.string(), '');
  const fields = createFields({ ...view.limits, listItems: Infinity });
  return scenePlan({ ...fields, name: z.string(), optionalLabel: () => text, optionalText: text });
}

/** A scene being written, over what `read` gives. It survives a closed dialog and a reload. */
export function planDraft(
  room: Room,
  { name, isNew }: { name: string; isNew: boolean },
  read: () => ScenePlanInput,
): PlanDraft {
  const schema = asTyped(room);
  return new Draft(() => schema.parse(read()), { open: () => room.saved(name), schema, isNew });
}
