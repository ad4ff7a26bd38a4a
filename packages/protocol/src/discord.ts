import { DISCORD_POSTS } from '@open-stakes/rules';
import * as z from 'zod/mini';

/** `PUT api/rooms/<room>/discord`, with a GM's key. Without `address`, the channel stays the same. */
export const discordRequest = z.object({
  address: z.optional(z.string()),
  posts: z.enum(DISCORD_POSTS),
});

/** `PUT api/rooms/<room>/discord/id`, with a seat's key. A number would lose its last digits. */
export const discordIdRequest = z.object({ id: z.string() });

/** `GET api/rooms/<room>/discord`, with a seat's key. No address or id is ever given back. */
export const discordStatus = z.object({
  /** False where the host has turned Discord off. */
  available: z.boolean(),
  /** Whether the asker's own seat has given an id. */
  hasId: z.boolean(),
  /** Whether Discord failed to take the latest post. */
  failing: z.boolean(),
});
export type DiscordStatus = z.infer<typeof discordStatus>;
