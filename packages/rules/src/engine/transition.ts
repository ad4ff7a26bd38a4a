import type { EntryAudience } from '../core/entry.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Effect } from '../table/effects.ts';
import type { FeedEntry, Marking } from '../table/feed/entry.ts';
import type { Patch } from './patch.ts';
import type { RoomState } from '../table/state.ts';

export interface AddressedEntry {
  audience: EntryAudience;
  entry: FeedEntry;
}

/** One step of a room's history. It is committed whole or not at all. */
export interface Transition {
  state: RoomState;
  /** Turns the earlier state into `state`. Loading a room applies these, never the rules. */
  change: Patch;
  entries: AddressedEntry[];
  markings: Marking[];
  effects: Effect[];
  /** The id of what was made, for the sender's answer. */
  created: string | null;
  /** When set, the sender's seat must not be stored or logged. */
  anonymous: boolean;
}

export type Decision = { ok: true; transition: Transition } | { ok: false; refusal: Refusal };
