import type { RolledDie } from '../dice/sizes.ts';
import type { Actor } from './actor.ts';
import type { EntryAudience } from './entry.ts';
import type { RuleLimits } from './limits.ts';

export interface PostOptions {
  /** Everyone, unless said. Entries with dice are always for everyone. */
  audience?: EntryAudience;
  /** An id from `newId`, for when the body or the state must name the entry beforehand. */
  id?: string;
}

/** What a command may do, apart from changing the state. */
export interface Context<Body> {
  actor: Actor;
  now: number;
  limits: RuleLimits;
  /** A new opaque id, starting with `prefix` (one letter). */
  newId: (prefix: string) => string;
  /** Rolls openly. One entry of the command must list all its dice, in order, as `dice`. */
  roll: (sides: number) => RolledDie;
  /** Adds an entry to the feed, and gives its id. */
  post: (body: Body, options?: PostOptions) => string;
  /** Strikes through an earlier public entry that this command replaces. Undo restores it. */
  strike: (entry: string) => void;
  /** Tells the sender the id of what the command made. */
  created: (id: string) => void;
}
