import { Immer } from 'immer';
import type { Fact } from '../core/facts.ts';
import { must } from '../core/lists.ts';
import { tellFact } from '../table/facts.ts';
import type { RoomState } from '../table/state.ts';
import { diff } from './diff.ts';
import { emptyRecording, type Recording } from './recorder.ts';
import type { Transition } from './transition.ts';
import { rememberStep } from './undo/remember.ts';

// Frozen objects are slower to copy. The tests freeze every state instead.
const { produce } = new Immer({ autoFreeze: false });

/** Changes a draft, and gives the label of the undo step if there is to be one. */
type Work = (draft: RoomState, recording: Recording) => Fact | null;

/** Does `work` on a draft and describes the result. `before` is left as it was. */
export function transact(before: RoomState, work: Work): Transition {
  const recording = emptyRecording();
  const step: { label: Fact | null } = { label: null };
  const worked = produce(before, (draft) => {
    step.label = work(draft, recording);
  });
  const state =
    step.label === null
      ? worked
      : rememberStep(before, worked, must(tellFact(step.label)), recording);

  const { entries, markings, effects, created } = recording;
  const change = diff(before, state);
  return { state, change, entries, markings, effects, created, anonymous: false };
}
