import { ROLES } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { browserStore, readJson } from '../../ui/storage.ts';

const STORAGE_KEY = 'open-stakes:seats';

const knownSeat = z.object({
  room: z.string(),
  key: z.string(),
  title: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  visited: z.number(),
});
export type KnownSeat = z.infer<typeof knownSeat>;

/** The seats that this browser has sat in, the latest first. */
export function knownSeats(): KnownSeat[] {
  return readJson(browserStore, STORAGE_KEY, z.array(knownSeat)) ?? [];
}

function otherSeats(key: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.key !== key);
}

export function rememberSeat(seat: KnownSeat): void {
  browserStore.setItem(STORAGE_KEY, JSON.stringify([seat, ...otherSeats(seat.key)]));
}

export function forgetSeat(key: string): void {
  browserStore.setItem(STORAGE_KEY, JSON.stringify(otherSeats(key)));
}
