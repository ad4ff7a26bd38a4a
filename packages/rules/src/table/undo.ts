import * as z from 'zod/mini';
import { entryAudience } from '../core/entry.ts';

const undoStep = z.object({
  id: z.string(),
  label: z.string(),
  /** The JSON of the patch that takes the step back. As text it needs far less memory. */
  inverse: z.string(),
  posted: z.array(z.object({ entry: z.string(), audience: entryAudience })),
  struck: z.array(z.string()),
  rolled: z.boolean(),
  /** Only the GMs saw this step, so only they see it undone. */
  secret: z.boolean(),
});
export type UndoStep = z.infer<typeof undoStep>;

export const undoLog = z.object({
  /** How many steps have ever been made, undone or not. */
  made: z.int(),
  /** A ring, so that a new step changes one place and leaves the others as they are stored. */
  steps: z.array(z.nullable(undoStep)),
  newest: z.int(),
});
export type UndoLog = z.infer<typeof undoLog>;
