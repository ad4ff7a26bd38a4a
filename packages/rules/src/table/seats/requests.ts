import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId } from '../../core/lists.ts';
import type { Seat } from './seats.ts';

export const SEAT_REQUEST_MINUTES = 10;
export const SEAT_REQUEST_STATUSES = ['waiting', 'granted', 'declined', 'withdrawn'] as const;

/**
 * Someone with the player link says that a seat is theirs. A request is kept until it expires, even
 * once it is answered, so that asking over and over meets the limit and warns the GM.
 */
export const seatRequest = z.object({
  id,
  seat: id,
  /** The hash of the key that the asker made. It opens the seat if this request is granted. */
  keyHash: z.string(),
  /** Shown to the asker and to the GMs, who compare it by voice. */
  code: z.string(),
  expires: z.number(),
  status: z.enum(SEAT_REQUEST_STATUSES),
});
export type SeatRequest = z.infer<typeof seatRequest>;

export interface SeatRequestView extends Pick<SeatRequest, 'id' | 'seat' | 'code'> {
  /** Whether the same seat has been asked for more than once lately. */
  contested: boolean;
}

interface Asked {
  seats: readonly Seat[];
  seatRequests: SeatRequest[];
}

/** A GM's seat is never given to someone who asks. */
export function mayBeAskedFor(seat: Seat | undefined): seat is Seat {
  return seat?.role === 'player';
}

/** The requests that a GM can answer. */
export function seatRequestViews({ seats, seatRequests }: Asked): SeatRequestView[] {
  return seatRequests
    .filter(({ seat, status }) => status === 'waiting' && mayBeAskedFor(byId(seats, seat)))
    .map(({ id, seat, code }) => {
      const contested = seatRequests.some((other) => other.seat === seat && other.id !== id);
      return { id, seat, code, contested };
    });
}

/** For when a seat changes hands or roles: what was asked before must not be granted after. */
export function declineRequestsFor({ seatRequests }: Asked, seat: string): void {
  for (const request of seatRequests) {
    if (request.seat === seat && request.status === 'waiting') request.status = 'declined';
  }
}
