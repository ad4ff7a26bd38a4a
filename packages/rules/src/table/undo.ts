import * as z from 'zod/mini';
import { fact } from '../core/facts.ts';

/** Names the step that Undo would take back. The step itself is stored beside the state. */
export const undoHead = z.object({
  id: z.string(),
  slot: z.int(),
  label: fact,
  /** It was made during a pause, so it may have taken down what caused that. */
  inPause: z.optional(z.literal(true)),
});

export const undoLog = z.object({
  /** How many steps have ever been made, undone or not. */
  made: z.int(),
  /** How many can still be undone. */
  kept: z.int(),
  next: z.nullable(undoHead),
});
export type UndoLog = z.infer<typeof undoLog>;

const ID_DIGITS = 7;

/** The id that the next step to be made will have. */
export function comingStepId({ made }: UndoLog): string {
  return `u${String(made).padStart(ID_DIGITS, '0')}`;
}

export function newUndoLog(): UndoLog {
  return { made: 0, kept: 0, next: null };
}
