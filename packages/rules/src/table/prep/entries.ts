import * as z from 'zod/mini';
import { clockFace, handout } from './state.ts';

export const prepEntries = [
  z.extend(handout, { kind: z.literal('prep.handout') }),
  z.extend(clockFace, {
    kind: z.literal('prep.clock'),
    change: z.enum(['started', 'advanced', 'turned-back', 'removed']),
  }),
] as const;
export type PrepEntry = z.infer<(typeof prepEntries)[number]>;
