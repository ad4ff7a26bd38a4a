import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { BOUNDARY_KINDS } from './boundaries.ts';

export const safety = z.object({
  paused: z.boolean(),
  /** The latest X-card. Resuming names it, and so never overrides one that the GM has not seen. */
  card: z.nullable(id),
  boundaries: z.array(z.object({ id, kind: z.enum(BOUNDARY_KINDS), text: z.string() })),
});
export type Safety = z.infer<typeof safety>;
