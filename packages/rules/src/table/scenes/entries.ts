import * as z from 'zod/mini';

export const sceneEntries = [
  z.object({ kind: z.literal('scene.started'), title: z.string() }),
] as const;
export type SceneEntry = z.infer<(typeof sceneEntries)[number]>;
