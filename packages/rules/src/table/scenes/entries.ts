import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { SCENE_GAMES } from './games.ts';

const heading = {
  game: z.enum(SCENE_GAMES),
  title: z.string(),
  readAloud: z.string(),
  picture: z.nullable(id),
};

export const sceneEntries = [
  z.object({ kind: z.literal('scene.started'), ...heading }),
  z.object({ kind: z.literal('scene.changed'), ...heading }),
  z.object({ kind: z.literal('scene.ended'), title: z.string() }),
] as const;
export type SceneEntry = z.infer<(typeof sceneEntries)[number]>;
