import { RULE_REFUSAL_CODES } from '@open-stakes/rules';
import * as z from 'zod/mini';

/** Fixed for protocol 1, since installed clients take any other for a proxy's error. */
export const ERROR_CODES = [
  ...RULE_REFUSAL_CODES,
  /** No such room: it never existed, or it was deleted. */
  'no-room',
  /** The key is missing, cut off, wrong or replaced. */
  'bad-key',
  /** The GM removed this seat. */
  'removed',
  'spectating-closed',
  'password',
  'not-found',
  'too-large',
  'rate-limited',
  /** The protocol, a file or a stored room is of a version that this server cannot read. */
  'version',
  /** Nothing is known to have happened. The same request may be sent again. */
  'unavailable',
  'internal',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** The body of every HTTP error, and the `data` of a refused handshake. */
export const problem = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  /** Set beside `bad-key` when the key's seat was lately removed. */
  removed: z.optional(z.literal(true)),
});
export type Problem = z.infer<typeof problem>;
