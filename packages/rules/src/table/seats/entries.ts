import * as z from 'zod/mini';
import { ROLES } from '../../core/actor.ts';

const name = z.string();

export const seatEntries = [
  z.object({ kind: z.literal('seat.joined'), name }),
  z.object({ kind: z.literal('seat.left'), name }),
  z.object({ kind: z.literal('seat.removed'), name }),
  z.object({ kind: z.literal('seat.renamed'), from: name, name }),
  z.object({ kind: z.literal('seat.reissued'), name }),
  z.object({ kind: z.literal('seat.role'), name, role: z.enum(ROLES) }),
  z.object({ kind: z.literal('seat.owner'), name }),
] as const;
export type SeatEntry = z.infer<(typeof seatEntries)[number]>;
