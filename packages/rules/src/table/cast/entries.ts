import * as z from 'zod/mini';
import { mention, tag } from '../../core/cast.ts';
import { spread } from '../../games/tic/inputs.ts';

export const castEntries = [
  z.object({ kind: z.literal('cast.created'), name: z.string(), spread, readyMade: z.boolean() }),
  z.object({ kind: z.literal('cast.seated'), who: mention, player: z.nullable(z.string()) }),
  z.object({ kind: z.literal('cast.renamed'), from: z.string(), to: z.string() }),
  z.object({ kind: z.literal('cast.retired'), who: mention, retired: z.boolean() }),
  z.object({ kind: z.literal('cast.tagged'), who: mention, tag, on: z.boolean() }),
] as const;
export type CastEntry = z.infer<(typeof castEntries)[number]>;
