import { pipHandOf, withoutPipsYet, type CastMember } from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

const ENDS_A_WAIT = ['pips.rolled', 'pips.offered', 'pips.declined', 'pips.deducted'];

/** Where in the feed a character began to wait. A changed price does not start the wait again. */
function waitingSince({ feed }: Room, character: string): number {
  let since: number | null = null;
  for (const [place, { body, mark }] of feed.entries()) {
    if (mark || !('who' in body) || body.who?.id !== character) continue;
    if (body.kind === 'pips.offered' && body.by === 'player') since ??= place;
    else if (ENDS_A_WAIT.includes(body.kind)) since = null;
  }
  return since ?? -1;
}

/** Those who wait for an answer. Oldest first, so that a new offer never slips under the GM's finger. */
export function offeringIn(room: Room): CastMember[] {
  return withoutPipsYet(room.view)
    .filter(({ id }) => pipHandOf(room.game, id)?.offer?.by === 'player')
    .toSorted((one, other) => waitingSince(room, one.id) - waitingSince(room, other.id));
}
