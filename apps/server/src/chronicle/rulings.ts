import { rulingsByRoll, type FeedEntry } from '@open-stakes/rules';
import { SPECTATOR } from '../rooms/access.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';

/** The GM's rulings on an entry that is a roll. They come soon after it, so one page is read. */
export async function rulingsOn(store: Archive, room: Room, { id, body }: FeedEntry) {
  if (body.kind !== 'tic.roll') return [];
  const request = { reader: SPECTATOR, upToSeq: room.seq, after: id, unhurried: true };
  const following = await store.feedPage(room.id, request);
  return following?.entries.filter((entry) => rulingsByRoll([entry]).has(id)) ?? [];
}
