import type { UndoLog, UndoStep } from './state.ts';

export interface UndoView {
  step: string;
  label: string;
}

export function stepKey(depth: number): string {
  return `step${depth}`;
}

export function newestStep(log: UndoLog): UndoStep | undefined {
  return log.steps[stepKey(log.depth)];
}

export function nextUndo(log: UndoLog): UndoView | null {
  const step = newestStep(log);
  return step ? { step: step.id, label: step.label } : null;
}
