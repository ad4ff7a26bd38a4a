import type { RuleLimits } from '../core/limits.ts';
import type { Refusal } from '../core/refusal.ts';
import type { AddressedEntry, Marking } from '../table/feed.ts';
import type { Effect } from '../table/scope.ts';
import type { RoomState } from '../table/state.ts';
import type { Patch } from './patch.ts';
import type { UndoStep } from './undo.ts';

/** All that the rules take from the outside world. */
export interface Environment {
  now: number;
  limits: RuleLimits;
  /** 32 random bytes in hex, for the dice of the given seat. */
  newSeed: (seat: string) => string;
  /** 16 random bytes in hex. */
  newKey: () => string;
}

/** One step of a room's history. It is committed whole or not at all. */
export interface Transition {
  state: RoomState;
  /** Turns the earlier state into `state`. Loading a room applies these, never the rules. */
  change: Patch;
  entries: AddressedEntry[];
  markings: Marking[];
  effects: Effect[];
  /** Each replaces the stored step that is in its slot. */
  undoSteps: UndoStep[];
  /** The id of what was made, for the sender's answer. */
  created: string | null;
  /** When set, the sender's seat must not be stored or logged. */
  anonymous: boolean;
}

export type Decision = { ok: true; transition: Transition } | { ok: false; refusal: Refusal };
