import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { RoomState } from '../state.ts';
import type { Seat } from './seats.ts';

/** A seat key opens one seat, and the GM link holds the owner's. The other two are shared. */
export const KEY_KINDS = ['seat', 'player', 'spectator'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

export const KEY_BYTES = 16;

// Letters and digits only: chat programs trim punctuation from the end of a link.
const KEY_PREFIXES = { seat: 'k', player: 'p', spectator: 's' } as const;
const KEY_SHAPE = /^[a-z][0-9a-f]{32}$/;

export function keyOfKind(kind: KeyKind, randomHex: string): string {
  return KEY_PREFIXES[kind] + randomHex;
}

/** Null for a key that is cut off or otherwise misshapen. */
export function kindOfKey(key: string): KeyKind | null {
  if (!KEY_SHAPE.test(key)) return null;
  return KEY_KINDS.find((kind) => key.startsWith(KEY_PREFIXES[kind])) ?? null;
}

/** Keys are 128 random bits, so a fast hash is enough. */
export function hashKey(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(key)));
}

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

/** Whether a key opened a seat that has since been removed. */
export function wasRemoved({ table }: RoomState, key: string): boolean {
  return kindOfKey(key) === 'seat' && table.removedKeys.includes(hashKey(key));
}

/** Whether every key is sure to open the same thing, in the same role, in both states. */
export function sameKeys({ table: before }: RoomState, { table: after }: RoomState): boolean {
  if (before.links !== after.links || before.access !== after.access) return false;
  if (before.seats.length !== after.seats.length) return false;
  return before.seats.every(({ id, role, keyHash }, index) => {
    const seat = after.seats[index];
    return seat?.id === id && seat.role === role && seat.keyHash === keyHash;
  });
}
