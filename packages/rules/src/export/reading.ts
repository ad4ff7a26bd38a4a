import * as z from 'zod/mini';
import { createFields } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import { parseFile } from '../core/parse-file.ts';
import type { Parsed } from '../core/parse.ts';
import { refusalOf } from '../core/place.ts';
import type { Refusal } from '../core/refusal.ts';
import { feedEntry } from '../table/feed.ts';
import { checkCounters, checkCounts, checkLengths, OWN_NAME_LENGTH } from './excess.ts';
import { checkInvariants } from './invariants.ts';
import { portableRoom, type PortableRoom } from './portable.ts';

/** The last moment that a Date can hold. Pages throw on showing a later one. */
const LAST_MOMENT = 8.64e15;

/** An item of an export's feed. Seats do not carry over, so whispers go to the new `owner`. */
export const exportedEntry = z.object({
  audience: z.enum(['everyone', 'seated', 'gms', 'owner']),
  entry: z.extend(feedEntry, {
    at: z.int().check(z.minimum(0), z.maximum(LAST_MOMENT)),
    session: z.int32().check(z.minimum(1)),
  }),
});

/** Reads a part of an export. Its lists and texts are measured before any of it is parsed. */
export function readExported<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  limits: RuleLimits,
): Parsed<z.output<Schema>> {
  const refusal = refusalOf((root) => checkLengths(value, limits, root));
  return refusal ? { ok: false, refusal } : parseFile(schema, value);
}

/**
 * Reads an export's `room`, or names the place where it passes a limit or contradicts itself. It
 * yields between its passes, so that a server can let other rooms play.
 */
export function* readPortableRoom(
  value: unknown,
  limits: RuleLimits,
): Generator<void, Parsed<PortableRoom>> {
  const tooLong = refusalOf((root) => checkLengths(value, limits, root));
  if (tooLong) return { ok: false, refusal: tooLong };
  yield;

  const nameLength = Math.max(limits.nameLength, OWN_NAME_LENGTH);
  const title = createFields({ ...limits, nameLength }, { stored: true }).name;
  const room = parseFile(z.extend(portableRoom, { title }), value);
  if (!room.ok) return room;
  yield;

  const refusal = refusalOf((root) => {
    checkCounts(room.value, limits, root);
    checkInvariants(room.value, root);
  });
  return refusal ? { ok: false, refusal } : room;
}

/** The check of a room that has to wait until its feed has been counted. */
export function whyNotCounters(room: PortableRoom, feedEntries: number): Refusal | null {
  return refusalOf((root) => checkCounters(room, feedEntries, root));
}
