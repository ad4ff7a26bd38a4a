import {
  createdRoom,
  formatLink,
  joinedSeat,
  roomSummary,
  whyNotPassword,
  type CreatedRoom,
  type RoomSummary,
} from '@open-stakes/protocol';
import { KEY_BYTES, keyOfKind } from '@open-stakes/rules';
import { call, callRoom, postJson, read, readLink } from './http.ts';
import { randomHex } from './random.ts';
import { RoomError } from './room-error.ts';

/** `serverUrl` includes the sub-path, if any. `password` is the host's, where one is set. */
export async function createRoom(
  serverUrl: string,
  { title, password }: { title?: string; password?: string } = {},
): Promise<CreatedRoom> {
  const base = serverUrl.endsWith('/') ? serverUrl : `${serverUrl}/`;
  const unsendable = whyNotPassword(password ?? '');
  if (unsendable) throw new RoomError(unsendable);
  return read(await call(fetch, `${base}api/rooms`, password, postJson({ title })), createdRoom);
}

/** What a link opens, without connecting. */
export async function describeRoom(link: string): Promise<RoomSummary> {
  return read(await callRoom(fetch, readLink(link), ''), roomSummary);
}

export function newSeatKey(): string {
  return keyOfKind('seat', randomHex(KEY_BYTES));
}

/**
 * Takes a seat, and gives the link that opens it. To survive a lost answer, save a `key` from
 * `newSeatKey` first: asking again with it gives the same seat.
 */
export async function joinRoom(
  playerLink: string,
  { name, key = newSeatKey() }: { name: string; key?: string },
): Promise<string> {
  const link = readLink(playerLink);
  await read(await callRoom(fetch, link, 'seats', postJson({ name, key })), joinedSeat);
  return formatLink({ ...link, key });
}
