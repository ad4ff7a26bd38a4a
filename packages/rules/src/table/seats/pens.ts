import { byId } from '../../core/lists.ts';

/** How many colours there are to draw in. Which they are is up to the screen. */
export const PENS = 8;

interface Seated {
  seats: readonly { id: string; pen: number }[];
}

export function penOf({ seats }: Seated, seat: string): number {
  return byId(seats, seat)?.pen ?? 0;
}

/** The first of the pens that fewest seats hold. */
export function freePen({ seats }: Seated): number {
  const holders = (pen: number) => seats.filter((seat) => seat.pen === pen).length;
  const counts = Array.from({ length: PENS }, (_, pen) => holders(pen));
  return counts.indexOf(Math.min(...counts));
}
