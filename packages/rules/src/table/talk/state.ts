import * as z from 'zod/mini';

export const safety = z.object({ paused: z.boolean() });
export type Safety = z.infer<typeof safety>;
