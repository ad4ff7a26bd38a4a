import {
  portableRoomOf,
  withMark,
  type AddressedEntry,
  type EntryMark,
  type RoomState,
} from '@open-stakes/rules';
import { NO_ROOM, ProblemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import { boardLists } from './board-file.ts';
import { headerOf, ROOM_FILE } from './formats.ts';
import { writeSections } from './json-pieces.ts';
import { imageList, shelfLists } from './library-file.ts';

/** A room as it stood after one step. Play goes on while it is read out. */
interface RoomAtStep {
  id: string;
  seq: number;
  state: RoomState;
}

/** Seats do not carry over, so the exporter's own whispers go to whoever imports them. */
function asExported({ audience, entry }: AddressedEntry): string {
  // The order of these keys depends on whether the entry was imported, and exports must not differ.
  const { mark, receipt, ...rest } = entry;
  return JSON.stringify({
    audience: typeof audience === 'string' ? audience : 'owner',
    entry: { ...rest, mark, receipt },
  });
}

/** Marks made after the export began are taken off again, except removals, whose words are gone. */
async function* feedItems(store: Archive, { id, seq }: RoomAtStep, seat: string) {
  const marksThen = new Map<string, EntryMark | null>();
  let caughtUpTo = seq;

  for await (const slice of store.entries(id, { reader: { audience: 'gm', seat }, upToSeq: seq })) {
    const since = await store.markingsAfter(id, caughtUpTo);
    if (!since) throw new ProblemError(NO_ROOM);
    caughtUpTo = since.seq;
    for (const { entry, mark } of since.markings) {
      // A mark is only ever cleared by undoing a strike.
      if (!marksThen.has(entry)) marksThen.set(entry, mark === null ? 'struck' : null);
    }
    yield slice.map(({ audience, entry }) => {
      const mark = entry.mark === 'removed' ? undefined : marksThen.get(entry.id);
      return asExported({ audience, entry: mark === undefined ? entry : withMark(entry, mark) });
    });
  }
}

/** The whole room as the GM in `seat` may see it. The same room always gives the same bytes. */
export function exportRoom(store: Archive, { id, seq, state }: RoomAtStep, seat: string) {
  const room = { id, seq, state };
  const findIds = async () => (await store.images.list(id)).map((image) => image.id).sort();
  return writeSections(
    { ...headerOf(ROOM_FILE), room: portableRoomOf(state) },
    {
      ...shelfLists(store, id, state.table.prep),
      ...boardLists(store, id, { ...state.table.boards, characters: state.game.characters }),
      images: imageList(store, id, { findIds, keepRevealed: true }),
      feed: feedItems(store, room, seat),
      receipts: store.receipts(id, { upToSeq: seq }),
    },
  );
}
