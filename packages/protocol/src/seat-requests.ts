import { id, SEAT_REQUEST_STATUSES } from '@open-stakes/rules';
import * as z from 'zod/mini';

/** `GET api/rooms/<room>/seats`, with the player key: the players who are not connected. */
export const absentSeats = z.object({
  seats: z.array(z.object({ id, name: z.string(), character: z.nullable(z.string()) })),
});
export type AbsentSeats = z.infer<typeof absentSeats>;

/** `POST api/rooms/<room>/seat-requests`. As in joining, the sender makes and saves `key` first. */
export const newSeatRequest = z.object({ seat: id, key: z.string() });

/** The answer to that, and to `GET api/rooms/<room>/seat-requests/<request>`. */
export const seatRequestState = z.object({
  id,
  code: z.string(),
  status: z.enum(SEAT_REQUEST_STATUSES),
});
export type SeatRequestState = z.infer<typeof seatRequestState>;
