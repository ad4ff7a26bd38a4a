import { portableRoomOf, type AddressedEntry } from '@open-stakes/rules';
import type { RouteDependencies } from '../http/dependencies.ts';
import { Images } from '../storage/images.ts';
import { libraryLists } from './library-file.ts';
import type { Store } from '../storage/store.ts';
import { headerOf, ROOM_FILE } from './formats.ts';
import { writeSections } from './json-sections.ts';
import { feedAt, stepsSince, type RoomCapture } from './room-capture.ts';

/** Seats do not carry over, so the exporter's own whispers go to whoever imports them. */
function asExported({ audience, entry }: AddressedEntry): string {
  // A mark is stored last when it is made, but before the receipt once it has been imported.
  const { mark, receipt, ...rest } = entry;
  return JSON.stringify({
    audience: typeof audience === 'string' ? audience : 'owner',
    entry: { ...rest, mark, receipt },
  });
}

async function* feedItems(store: Store, capture: RoomCapture, seat: string) {
  for await (const slice of feedAt(store, capture, { audience: 'gm', seat })) {
    yield slice.map(asExported);
  }
}

async function* receiptItems(store: Store, { room, seq }: RoomCapture) {
  yield* store.receipts(room, { upToSeq: seq });
  await stepsSince(store, room, seq);
}

/** The whole room as the GM in `seat` may see it. The same room always gives the same bytes. */
export async function* exportRoom(
  capture: RoomCapture,
  seat: string,
  { store, limits }: RouteDependencies,
): AsyncGenerator<string> {
  const images = new Images(store.db, capture.room, limits);
  const ids = (await images.list()).map(({ id }) => id).sort();
  yield* writeSections(
    { ...headerOf(ROOM_FILE), room: portableRoomOf(capture.state) },
    {
      ...libraryLists(capture.library, { images, ids, keepRevealed: true }),
      feed: feedItems(store, capture, seat),
      receipts: receiptItems(store, capture),
    },
  );
}
