import * as z from 'zod/mini';
import { entryAudience } from '../../core/entry.ts';
import { patch } from '../patch.ts';

const undoStep = z.object({
  id: z.string(),
  label: z.string(),
  /** Turns the game after this step back into the game before it. */
  inverse: patch,
  posted: z.array(z.object({ entry: z.string(), audience: entryAudience })),
  struck: z.array(z.string()),
  rolled: z.boolean(),
  /** Only the GMs saw this step, so only they see it undone. */
  secret: z.boolean(),
});
export type UndoStep = z.infer<typeof undoStep>;

/** Steps are keyed by depth. In an array, dropping the oldest would rewrite every stored step. */
export const undoLog = z.object({ depth: z.int(), steps: z.record(z.string(), undoStep) });
export type UndoLog = z.infer<typeof undoLog>;
