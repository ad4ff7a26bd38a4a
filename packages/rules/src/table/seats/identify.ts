import type { RoomState } from '../state.ts';
import { hashKey, kindOfKey } from './keys.ts';
import type { Seat } from './state.ts';

export type KeyHolder = { kind: 'seat'; seat: Seat } | { kind: 'player' } | { kind: 'spectator' };

/** What a key opens in this room now, if anything. */
export function identify({ table }: RoomState, key: string): KeyHolder | null {
  const kind = kindOfKey(key);
  if (kind === null) return null;

  // Comparing hashes keeps the time taken from revealing how much of a key was right.
  const keyHash = hashKey(key);
  if (kind !== 'seat') return hashKey(table.links[kind]) === keyHash ? { kind } : null;
  const seat = table.seats.find((candidate) => candidate.keyHash === keyHash);
  return seat ? { kind, seat } : null;
}
