import type { UndoLog } from './state.ts';

export interface UndoView {
  step: string;
  label: string;
}

export function nextUndo({ steps, newest }: UndoLog): UndoView | null {
  const step = steps[newest];
  return step ? { step: step.id, label: step.label } : null;
}
