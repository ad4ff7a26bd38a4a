import { ROLES } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { SavedText } from '../../ui/saved-text.svelte.ts';
import { browserStore, readJson } from '../../ui/storage.ts';

const STORAGE_KEY = 'open-stakes:seats';

const knownSeat = z.object({
  room: z.string(),
  key: z.string(),
  title: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  owner: z.optional(z.boolean()),
  visited: z.number(),
  /** When the server said that it has no such room. */
  missingSince: z.optional(z.number()),
});
export type KnownSeat = z.infer<typeof knownSeat>;

/** The seats that this browser has sat in, the latest first. */
export function knownSeats(): KnownSeat[] {
  return readJson(browserStore, STORAGE_KEY, z.array(knownSeat)) ?? [];
}

export function knownSeatsIn(room: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.room === room);
}

/** Release 1 did not store `owner`, so a GM's seat from then is taken to be the owner's. */
export function isOwners({ owner, role }: KnownSeat): boolean {
  return owner ?? role === 'gm';
}

function store(seats: KnownSeat[]): void {
  browserStore.setItem(STORAGE_KEY, JSON.stringify(seats));
}

function otherSeats(key: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.key !== key);
}

export function rememberSeat(seat: KnownSeat): void {
  store([seat, ...otherSeats(seat.key)]);
}

export function forgetSeat(key: string): void {
  store(otherSeats(key));
}

/** A missing room leaves the list, but its keys are kept: the host may be on the wrong folder. */
export function noteMissing(room: string, missing: boolean): void {
  const missingSince = missing ? Date.now() : undefined;
  store(knownSeats().map((seat) => (seat.room === room ? { ...seat, missingSince } : seat)));
}

/** For a room that this browser imported: `new` until its links have been kept, and then `seen`. */
export function importMark(room: string): SavedText {
  return new SavedText(`open-stakes:${room}:imported`);
}
