import * as z from 'zod/mini';

export const seatEntries = [
  z.object({ kind: z.literal('seat.joined'), name: z.string() }),
] as const;
export type SeatEntry = z.infer<(typeof seatEntries)[number]>;
