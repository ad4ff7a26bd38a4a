import * as z from 'zod/mini';

/** Who may read a feed entry: all, everyone but spectators, the GMs, or some seats. */
export const entryAudience = z.union([
  z.enum(['everyone', 'seated', 'gms']),
  z.object({ seats: z.array(z.string()) }),
]);
export type EntryAudience = z.infer<typeof entryAudience>;

/**
 * What later happened to an entry. `undone` and `struck` entries stay readable, and an undone
 * roll is shown as voided. Only `removed` erases, and only chat can be removed.
 */
export const ENTRY_MARKS = ['undone', 'struck', 'removed'] as const;
export type EntryMark = (typeof ENTRY_MARKS)[number];

/** An entry in plain words, for the page, captions, announcements and recaps alike. */
export interface Words {
  headline: string;
  details?: string[];
}
