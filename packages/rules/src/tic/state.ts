import * as z from 'zod/mini';
import { id } from '../core/fields.ts';
import { dieSize } from '../dice/sizes.ts';
import { CHOICES } from './choices.ts';

const choiceDie = z.object({ base: dieSize });

export const sheet = z.object({ dice: z.record(z.enum(CHOICES), choiceDie) });
export type Sheet = z.infer<typeof sheet>;

export const npc = z.object({ id, name: z.string() });
export type Npc = z.infer<typeof npc>;

export const ticState = z.object({ stakes: dieSize, npcs: z.array(npc) });
export type TicState = z.infer<typeof ticState>;
