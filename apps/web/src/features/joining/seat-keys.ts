import { newSeatKey } from '@open-stakes/client';
import { hashKey } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { browserStore, readJson, tabStore } from '../../ui/storage.ts';
import { isOwners, knownSeatsIn } from './known-rooms.ts';

const tabSeat = (room: string) => `open-stakes:${room}:tab-seat`;
const joinedSeat = (room: string) => `open-stakes:${room}:joined-seat`;
const requested = (room: string) => `open-stakes:${room}:seat-request`;
const successor = (key: string) => `open-stakes:successor:${hashKey(key)}`;

export function chooseSeat(room: string, key: string): void {
  tabStore.setItem(tabSeat(room), key);
}

/** Gives this tab its seat, and takes the key out of the address bar: people stream their screens. */
export function sitIn(room: string, key: string): void {
  chooseSeat(room, key);
  history.replaceState(null, '', location.pathname + location.search);
}

/** The seat for an address without a key: this tab's, or else the browser's latest. */
export function currentSeatKey(room: string): string | null {
  return tabStore.getItem(tabSeat(room)) ?? knownSeatsIn(room)[0]?.key ?? joinedSeatKey(room);
}

/**
 * The seats that the player link may return to. The owner's is left out, since a GM opens that link
 * to try it.
 */
export function earlierSeatKeys(room: string): string[] {
  const known = knownSeatsIn(room).filter((seat) => !isOwners(seat));
  const keys = [joinedSeatKey(room), savedRequest(room)?.key, ...known.map(({ key }) => key)];
  return [...new Set(keys.flatMap((key) => key ?? []))];
}

/** The key of the seat that this browser made, or tried to make, with the player link. */
export function joinedSeatKey(room: string): string | null {
  return browserStore.getItem(joinedSeat(room));
}

/** Saved before the server is asked, so that asking again after a lost answer gives one seat. */
export function keyForJoining(room: string): string {
  const key = joinedSeatKey(room) ?? newSeatKey();
  keepJoinedSeat(room, key);
  return key;
}

export function keepJoinedSeat(room: string, key: string): void {
  browserStore.setItem(joinedSeat(room), key);
}

const request = z.object({
  seat: z.string(),
  name: z.string(),
  key: z.string(),
  /** Missing until the server has answered. */
  made: z.optional(z.object({ id: z.string(), code: z.string() })),
});
export type SavedRequest = z.infer<typeof request>;

/** This browser's request to be let back into a seat. It outlives the tab, as the request does. */
export function savedRequest(room: string): SavedRequest | null {
  return readJson(browserStore, requested(room), request);
}

export function saveRequest(room: string, saved: SavedRequest): void {
  browserStore.setItem(requested(room), JSON.stringify(saved));
}

export function forgetRequest(room: string): void {
  browserStore.removeItem(requested(room));
}

export function forgetJoinedSeat(room: string): void {
  browserStore.removeItem(joinedSeat(room));
}

/**
 * Makes the key that is to replace this browser's own. It is saved before the server is asked, and
 * every tab moves to it when the old key stops working.
 */
export function prepareNewKey(oldKey: string): string {
  const key = browserStore.getItem(successor(oldKey)) ?? newSeatKey();
  browserStore.setItem(successor(oldKey), key);
  return key;
}

/** The key that this browser replaced `oldKey` with, if it did. */
export function followNewKey(room: string, oldKey: string): string | null {
  const key = browserStore.getItem(successor(oldKey));
  if (key && joinedSeatKey(room) === oldKey) keepJoinedSeat(room, key);
  return key;
}
