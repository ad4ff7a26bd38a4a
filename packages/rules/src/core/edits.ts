import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { refuse, type Refusal } from './refusal.ts';

const FINGERPRINT_BYTES = 8;

export const CHANGED_MEANWHILE = refuse('stale', 'Someone changed this while you were editing it.');

/** The input by which an edit says what it overwrites. An edit without it overwrites anything. */
export const replaces = z.optional(
  z.string().check(z.regex(/^[0-9a-f]{16}$/, 'That is not a fingerprint.')),
);

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function sameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  return JSON.stringify(one, withSortedKeys) === JSON.stringify(other, withSortedKeys);
}

/**
 * A fingerprint of the values in `current` that `changes` would overwrite. Sending the values
 * themselves would double the size of an edit, and a counter would be wound back by undo.
 */
export function fingerprintOf(current: object, changes: Record<string, unknown>): string {
  const overwritten = Object.entries(current).filter(([field]) => changes[field] !== undefined);
  const json = JSON.stringify(Object.fromEntries(overwritten), withSortedKeys);
  return bytesToHex(sha256(utf8ToBytes(json)).subarray(0, FINGERPRINT_BYTES));
}

/** Refuses an edit that would overwrite something other than what its author saw. */
export function whenUnseen(
  current: object,
  edit: { replaces?: string | undefined },
): Refusal | null {
  if (edit.replaces === undefined) return null;
  return edit.replaces === fingerprintOf(current, edit) ? null : CHANGED_MEANWHILE;
}
