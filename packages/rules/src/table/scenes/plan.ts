import * as z from 'zod/mini';
import { id, type Fields } from '../../core/fields.ts';
import { pipsSetup } from '../../games/pips/setup.ts';
import { ticSetup } from '../../games/tic/scene.ts';
import { SCENE_GAMES } from './games.ts';

/** A scene before it starts: what `scene.start` takes, and what the GM's library keeps. */
export function scenePlan(fields: Fields) {
  return z.strictObject({
    game: z.enum(SCENE_GAMES),
    /** For a pip scene, its conflict. */
    title: fields.optionalName,
    readAloud: fields.optionalText,
    notes: fields.optionalText,
    picture: z._default(z.nullable(id), null),
    ...ticSetup(fields),
    ...pipsSetup(fields),
  });
}
export type ScenePlan = z.output<ReturnType<typeof scenePlan>>;
export type ScenePlanInput = z.input<ReturnType<typeof scenePlan>>;
