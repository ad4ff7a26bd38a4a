import { describeRoom } from '@open-stakes/client';
import { formatLink } from '@open-stakes/protocol';
import { BASE } from '../../routes.ts';
import { forgetSeat, knownSeats, noteMissing } from '../joining/known-rooms.ts';

const PATIENCE_MS = 30 * 24 * 60 * 60_000;

/** Lists a missing room again if it is back, as after a restore. In the end it is forgotten. */
export async function lookForMissingRooms(): Promise<void> {
  for (const { room, key, missingSince } of knownSeats()) {
    if (missingSince === undefined) continue;
    const summary = await describeRoom(formatLink({ base: BASE, room, key })).catch(() => null);
    if (summary) noteMissing(room, false);
    else if (Date.now() - missingSince > PATIENCE_MS) forgetSeat(key);
  }
}
