import * as z from 'zod/mini';
import { mention } from '../../core/cast.ts';
import { formulaResult } from '../../dice/notation/result.ts';
import { BOUNDARY_KINDS } from './boundaries.ts';

const text = z.string();
const hearer = z.object({ seat: z.string(), name: z.string() });

export const talkEntries = [
  z.object({ kind: z.literal('talk.message'), text }),
  z.object({ kind: z.literal('talk.speech'), speaker: mention, text }),
  z.object({ kind: z.literal('talk.emote'), speaker: z.nullable(mention), text }),
  z.object({ kind: z.literal('talk.narration'), text }),
  z.object({ kind: z.literal('talk.whisper'), to: z.array(hearer), text }),
  z.object({ kind: z.literal('talk.removed') }),
  z.extend(formulaResult, { kind: z.literal('talk.roll'), label: text }),
  z.object({ kind: z.literal('talk.paused'), again: z.boolean() }),
  z.object({ kind: z.literal('talk.resumed') }),
  z.object({
    kind: z.literal('talk.boundary'),
    boundary: z.enum(BOUNDARY_KINDS),
    added: z.boolean(),
  }),
] as const;
export type TalkEntry = z.infer<(typeof talkEntries)[number]>;
