import { pipHandOf, withoutPipsYet, type CastMember } from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

/** Those who wait for an answer. Oldest first, so that a new offer never slips under the GM's finger. */
export function offeringIn(room: Room): CastMember[] {
  const offeredAt = (character: string) =>
    room.feed.findLastIndex(
      ({ body }) => body.kind === 'pips.offered' && body.who.id === character,
    );
  return withoutPipsYet(room.view)
    .filter(({ id }) => pipHandOf(room.game, id)?.offer?.by === 'player')
    .toSorted((one, other) => offeredAt(one.id) - offeredAt(other.id));
}
