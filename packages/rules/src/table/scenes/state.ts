import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { SCENE_GAMES } from './games.ts';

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
