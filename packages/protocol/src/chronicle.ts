import { id, SEARCH_LENGTH, type FeedEntry } from '@open-stakes/rules';
import * as z from 'zod/mini';

/** Entries are taken as they are, as over the socket. */
const entry = z.custom<FeedEntry>();

export const sessionQuery = z.object({
  session: z.optional(z.string().check(z.regex(/^[1-9]\d{0,8}$/, '"session" counts from 1.'))),
});

/** `GET api/rooms/<room>/chronicle` gives the start of a `session`, or the page beside an entry. */
export const chronicleQuery = z.object({
  at: z.optional(id),
  before: z.optional(id),
  after: z.optional(id),
});

export const chroniclePage = z.object({
  session: z.int(),
  /** Oldest first. */
  entries: z.array(entry),
  /** The last title of each scene on the page, by its id. */
  titles: z.record(z.string(), z.string()),
  /** Whether the game session has more on either side. */
  earlier: z.boolean(),
  later: z.boolean(),
});
export type ChroniclePage = z.infer<typeof chroniclePage>;

export const SEARCH_PAGE_SIZE = 30;

/** `GET api/rooms/<room>/search`. It needs words in `q`, or `starred`, or both. */
export const searchQuery = z.object({
  q: z.optional(
    z
      .string()
      .check(z.maxLength(SEARCH_LENGTH, `A search can have at most ${SEARCH_LENGTH} characters.`)),
  ),
  starred: z.optional(z.literal('true')),
  before: z.optional(id),
  as: z.optional(z.literal('spectator')),
});
export type SearchQuery = z.infer<typeof searchQuery>;

/**
 * Its entries come newest first, and `more` says whether there are older ones. `rulings` are the
 * GM's on the rolls among them, oldest first for each roll.
 */
export const searchPage = z.object({
  entries: z.array(entry),
  more: z.boolean(),
  rulings: z.array(entry),
});
export type SearchPage = z.infer<typeof searchPage>;

/** A moment of Previously on, with the title and picture of its scene. */
const previousMoment = z.object({ entry, title: z.string(), picture: z.nullable(z.string()) });
export type PreviousMoment = z.infer<typeof previousMoment>;

/** `GET api/rooms/<room>/previously/playing`. */
export const previousMoments = z.object({ moments: z.array(previousMoment) });

/** `GET api/rooms/<room>/previously`. `spares` are the next best, for a GM to add. */
export const previouslyCut = z.extend(previousMoments, { spares: z.array(entry) });
export type PreviouslyCut = z.infer<typeof previouslyCut>;
