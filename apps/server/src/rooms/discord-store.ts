import type { FeedEntry } from '@open-stakes/rules';
import * as z from 'zod/mini';

/** How far a channel has been told. The feed is its queue, so a restart loses nothing. */
export const progress = z.object({
  /** The next line to post is this `line` of the first entry from this place in the feed. */
  next: z.object({ seq: z.int(), place: z.int(), line: z.int() }),
  /** The moves that have been announced and are still awaited. */
  moves: z.array(z.string()),
  /** Discord refused the last message, and the channel has yet to be told so. */
  gap: z.optional(z.literal(true)),
});
export type Progress = z.infer<typeof progress>;

export interface DiscordChannel {
  room: string;
  webhook: string;
  progress: Progress;
  /** Until then Discord has asked for a rest, or a node is posting. */
  notBefore: number;
  /** How many posts in a row have failed. */
  failures: number;
}

export interface Unposted {
  seq: number;
  place: number;
  entry: FeedEntry;
}

export interface DiscordStore {
  channel(room: string): Promise<DiscordChannel | null>;
  /** Discord ids, by seat. */
  ids(room: string): Promise<Map<string, string>>;
  /** The latest of the entries that a spectator may read and that are still to post, oldest first. */
  unposted(channel: DiscordChannel, upToSeq: number, most: number): Promise<Unposted[]>;
  /** False if the channel is no longer as given. So of the nodes that try, exactly one moves it. */
  move(channel: DiscordChannel, to: DiscordChannel): Promise<boolean>;
  rest(
    channel: DiscordChannel,
    until: Pick<DiscordChannel, 'notBefore' | 'failures'>,
  ): Promise<void>;
  /** Notes that no step up to this one has anything left to post for now. */
  settle(room: string, seq: number): Promise<void>;
  /** The rooms with later steps than that. */
  unsettled(): Promise<string[]>;
}
