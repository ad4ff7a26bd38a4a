import { id, KEY_KINDS, type FeedEntry } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { problem, type Problem } from './errors.ts';

/** `POST api/rooms`. Where the host has set a password, it is the Bearer token. */
export const newRoomRequest = z.object({ title: z.optional(z.string()) });

/** A password travels in a header, and `fetch` throws on one that a header cannot carry. */
export function whyNotPassword(password: string): Problem | null {
  if (/^[ -\xff]*$/.test(password.trim())) return null;
  const message =
    'A host password has only unaccented Latin letters, digits, spaces and punctuation. Check your keyboard layout.';
  return { code: 'password', message };
}

export const createdRoom = z.object({
  room: z.string(),
  links: z.object({ gm: z.string(), player: z.string(), spectator: z.string() }),
});
export type CreatedRoom = z.infer<typeof createdRoom>;

/** `GET api/rooms/<room>`, with any key of the room. */
export const roomSummary = z.object({
  title: z.string(),
  key: z.enum(KEY_KINDS),
  /** Why the player link cannot make a seat now, if it cannot. */
  joinProblem: z.nullable(problem),
});
export type RoomSummary = z.infer<typeof roomSummary>;

/**
 * `POST api/rooms/<room>/seats`, with the player key. The sender makes and saves the seat's `key`
 * first, so that asking again after a lost answer gives the same seat.
 */
export const joinRequest = z.object({ name: z.string(), key: z.string() });
export const joinedSeat = z.object({ seat: z.string() });
export type JoinedSeat = z.infer<typeof joinedSeat>;

/** `GET api/rooms/<room>/addresses`, for a GM: where the rest of the network reaches the server. */
export const networkAddresses = z.object({ addresses: z.array(z.string()) });
export type NetworkAddresses = z.infer<typeof networkAddresses>;

export const FEED_PAGE_SIZE = 50;

/**
 * `GET api/rooms/<room>/feed`, with a seat's or the spectators' key. It gives the latest page, or
 * the page `before` or `after` an entry. `scene` keeps to one scene, and `kind` to the ends of scenes.
 * With `as=spectator`, a seat reads only what spectators may.
 */
export const feedQuery = z.object({
  before: z.optional(id),
  after: z.optional(id),
  scene: z.optional(id),
  as: z.optional(z.literal('spectator')),
  kind: z.optional(z.literal('scene.ended')),
});
export type FeedQuery = z.infer<typeof feedQuery>;

export const feedPage = z.object({
  /** Oldest first. They are taken as they are, as over the socket: their dice are checked apart. */
  entries: z.array(z.custom<FeedEntry>()),
  /** Whether there are more in the direction of paging: older ones, or newer ones for `after`. */
  more: z.boolean(),
});
export type FeedPage = z.infer<typeof feedPage>;

/** `GET api/rooms/<room>/receipts`. Both together keep to one seat's records from `n = from`. */
export const receiptsQuery = z.object({
  seat: z.optional(id),
  from: z.optional(z.string().check(z.regex(/^\d{1,9}$/))),
});
