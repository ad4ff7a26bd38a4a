import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';

export const SCENE_GAMES = ['tic', 'pips'] as const;

export const scene = z.object({
  id,
  game: z.enum(SCENE_GAMES),
  title: z.string(),
  readAloud: z.string(),
  picture: z.nullable(id),
});
export type Scene = z.infer<typeof scene>;

export const sceneSecrets = z.object({ notes: z.string() });
export type SceneSecrets = z.infer<typeof sceneSecrets>;
