import { isKeptFromSpectators, type FeedEntry, type Reader } from '@open-stakes/rules';
import type { Room } from '../rooms/room.ts';

/** Entries that a reader may read, less the earlier table talk that is now kept from spectators. */
export async function* shownTo(reader: Reader, room: Room, slices: AsyncIterable<FeedEntry[]>) {
  const isKeptBack = ({ body }: FeedEntry) =>
    reader.audience === 'spectator' && isKeptFromSpectators(body, room.state.table.access);
  for await (const slice of slices) yield slice.filter((entry) => !isKeptBack(entry));
}
