import { newSeatKey } from '@open-stakes/client';
import { hashKey } from '@open-stakes/rules';
import { browserStore, tabStore } from '../../ui/storage.ts';
import { knownSeats } from './known-rooms.ts';

const tabSeat = (room: string) => `open-stakes:${room}:tab-seat`;
const joinedSeat = (room: string) => `open-stakes:${room}:joined-seat`;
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
  const latest = knownSeats().find((seat) => seat.room === room);
  return tabStore.getItem(tabSeat(room)) ?? latest?.key ?? null;
}

/** The key of the seat that this browser made, or tried to make, with the player link. */
export function joinedSeatKey(room: string): string | null {
  return browserStore.getItem(joinedSeat(room));
}

/** Saved before the server is asked, so that asking again after a lost answer gives one seat. */
export function keyForJoining(room: string): string {
  const key = joinedSeatKey(room) ?? newSeatKey();
  browserStore.setItem(joinedSeat(room), key);
  return key;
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
  if (key && joinedSeatKey(room) === oldKey) browserStore.setItem(joinedSeat(room), key);
  return key;
}
