import type { UndoLog } from '../../table/undo.ts';
import type { UndoView } from '../../table/view.ts';

export function nextUndo({ steps, newest }: UndoLog): UndoView | null {
  const step = steps[newest];
  return step ? { step: step.id, label: step.label } : null;
}
