import * as z from 'zod/mini';
import { id, type Fields } from '../../core/fields.ts';
import { scenePlan, type ScenePlan } from '../scenes/plan.ts';
import type { Handout } from './state.ts';

/** A scene can start without a title, but in the library it could not be found again. */
export function preparedScene(fields: Fields) {
  return scenePlan(fields).check(
    z.refine(({ title }) => title !== '', { error: 'Give the scene a title.' }),
  );
}

export function handoutPlan(fields: Fields) {
  return z
    .strictObject({
      title: fields.optionalName,
      text: fields.optionalText,
      picture: z._default(z.nullable(id), null),
    })
    .check(z.refine(({ title }) => title !== '', { error: 'Give the handout a title.' }));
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
