import { Immer } from 'immer';
import type { Fact } from '../core/facts.ts';
import type { Refusal } from '../core/refusal.ts';
import type { RoomState } from '../table/state.ts';
import { editsBetween, patchOf } from './diff.ts';
import { emptyRecording, type Recording } from './recorder.ts';
import type { Decision, Transition } from './transition.ts';
import { rememberStep } from './undo.ts';

// Frozen objects are slower to copy, so only the tests freeze states.
const { produce } = new Immer({ autoFreeze: false });

/** Changes a draft, and gives the label of the undo step if there is to be one. */
type Work = (draft: RoomState, recording: Recording) => Fact | null;

/** Does `work` on a draft and describes the result. `before` is left as it was. */
export function transact(before: RoomState, work: Work): Transition {
  const recording = emptyRecording();
  const done: { label: Fact | null } = { label: null };
  const state = produce(before, (draft) => {
    done.label = work(draft, recording);
  });

  // This is the command's only diff. The undo step and each audience's update are made from it.
  const gameEdits = editsBetween(before.game, state.game, '/game');
  const change = patchOf([...gameEdits, ...editsBetween(before.table, state.table, '/table')]);
  const { entries, markings, effects, created } = recording;
  const transition: Transition = {
    state,
    change,
    entries,
    markings,
    effects,
    undoSteps: [],
    created,
    anonymous: false,
  };
  if (done.label === null || gameEdits.length + entries.length === 0) return transition;

  const { log, step } = rememberStep(state.table, done.label, gameEdits, recording);
  transition.state = { ...state, table: { ...state.table, undo: log } };
  transition.change.push({ op: 'replace', path: '/table/undo', value: log });
  transition.undoSteps.push(step);
  return transition;
}

/** Accepts a step that is no command, such as a join. Undo never takes such a step back. */
export function accepted(
  before: RoomState,
  work: (draft: RoomState, recording: Recording) => void,
): Decision {
  const transition = transact(before, (draft, recording) => {
    work(draft, recording);
    return null;
  });
  return { ok: true, transition };
}

export function refused(refusal: Refusal): Decision {
  return { ok: false, refusal };
}
