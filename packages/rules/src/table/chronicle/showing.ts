import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';

export const PREVIOUSLY_MOMENTS = 6;

/**
 * Previously on, while it plays. It names its entries and holds none of their words, so that a
 * removed text is left nowhere. Slide 0 is the title, and the last is where things stand.
 */
export const showing = z.object({
  id,
  entries: z.array(id),
  slide: z.int(),
  /** A GM holds it. Otherwise the GMs' screens turn it at reading pace. */
  held: z.optional(z.boolean()),
  /** It rises whenever one of the entries changes, so that screens fetch them again. */
  revision: z.int(),
});
export type Showing = z.infer<typeof showing>;

export function lastSlideOf({ entries }: { entries: readonly unknown[] }): number {
  return entries.length + 1;
}
