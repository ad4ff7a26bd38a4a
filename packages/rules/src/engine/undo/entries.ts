import * as z from 'zod/mini';

export const undoEntry = z.object({
  kind: z.literal('undo.undone'),
  label: z.string(),
  voidedRoll: z.boolean(),
});
export type UndoEntry = z.infer<typeof undoEntry>;
