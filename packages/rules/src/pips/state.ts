import * as z from 'zod/mini';

export const pipsState = z.object({ scene: z.nullable(z.object({ dangerLevel: z.int() })) });
export type PipsState = z.infer<typeof pipsState>;

/** Kept apart from the public state, so that no public view can hold even a count of it. */
export const pipsSecrets = z.object({ hiddenDangers: z.array(z.string()) });
export type PipsSecrets = z.infer<typeof pipsSecrets>;
