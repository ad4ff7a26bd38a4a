import type {
  AddressedEntry,
  DiceRecord,
  EntryAudience,
  FeedEntry,
  Marking,
  Patch,
  RoomState,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Commit } from '../rooms/room-store.ts';
import type { Tables } from './tables.ts';

/**
 * Reads JSON that this server wrote. It is not checked against today's schemas again, so that a
 * stricter rule can never make history unreadable.
 */
function written<Value>(schema: z.ZodMiniCustom<Value, Value>): (json: string) => Value {
  return (json) => schema.parse(JSON.parse(json));
}

export const readState = written(z.custom<RoomState>());
export const readChange = written(z.custom<Patch>());
export const readMarkings = written(z.custom<Marking[]>());
export const readEntry = written(z.custom<FeedEntry>());
export const readRecord = written(z.custom<DiceRecord>());
const readAudience = written(z.custom<EntryAudience>());

export function readAddressed(row: { audience: string; entry: string }): AddressedEntry {
  return { audience: readAudience(row.audience), entry: readEntry(row.entry) };
}

/** Where the first of some rows goes. */
export interface Position {
  room: string;
  seq: number;
  place: number;
}

export function logRow({ room, seq, transition, sender }: Commit): Tables['log'] {
  const { change, markings, created, anonymous } = transition;
  return {
    room,
    seq,
    command_id: sender?.commandId ?? null,
    seat: anonymous ? null : (sender?.seat ?? null),
    created,
    change: JSON.stringify(change),
    markings: markings.length > 0 ? JSON.stringify(markings) : null,
  };
}

export function feedRows(first: Position, entries: readonly AddressedEntry[]): Tables['feed'][] {
  return entries.map(({ audience, entry }, index) => ({
    room: first.room,
    seq: first.seq,
    place: first.place + index,
    id: entry.id,
    audience: JSON.stringify(audience),
    scene: entry.scene,
    kind: entry.body.kind,
    entry: JSON.stringify(entry),
  }));
}

export function receiptRows(first: Position, records: readonly DiceRecord[]): Tables['receipts'][] {
  return records.map((record, index) => ({
    room: first.room,
    seq: first.seq,
    place: first.place + index,
    seat: record.seat,
    n: record.n,
    record: JSON.stringify(record),
  }));
}
