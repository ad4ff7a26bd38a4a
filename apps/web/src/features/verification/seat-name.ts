import { byId, type RoomView } from '@open-stakes/rules';

/** A receipt outlives its seat, as after a removal or an import. */
export function seatName(view: RoomView, seat: string): string {
  return byId(view.seats, seat)?.name ?? 'a former seat';
}
