import * as z from 'zod/mini';

export const talkEntries = [
  z.object({ kind: z.literal('talk.message'), text: z.string() }),
  z.object({ kind: z.literal('talk.removed') }),
] as const;
export type TalkEntry = z.infer<(typeof talkEntries)[number]>;
