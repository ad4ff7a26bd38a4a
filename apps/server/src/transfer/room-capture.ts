import {
  withMark,
  type AddressedEntry,
  type EntryMark,
  type Library,
  type Reader,
  type RoomState,
} from '@open-stakes/rules';
import { readLibrary } from '../storage/library.ts';
import { NO_ROOM, ProblemError } from '../problems.ts';
import type { Step } from '../rooms/room-store.ts';
import type { Room } from '../rooms/room.ts';
import { MOST_ATTEMPTS, TOO_BUSY } from '../rooms/run-command.ts';
import type { Store } from '../storage/store.ts';

/** A room as it stood after one step. Play goes on while it is read out. */
export interface RoomCapture {
  room: string;
  seq: number;
  state: RoomState;
  library: Library;
}

/** Throws if the room is gone, so that what was left of it cannot pass for all of it. */
export async function stepsSince(store: Store, room: string, seq: number): Promise<Step[]> {
  const steps = await store.stepsAfter(room, seq);
  if (!steps) throw new ProblemError(NO_ROOM);
  return steps;
}

function changesLibrary({ change }: Step): boolean {
  return change.some(({ path }) => path.startsWith('/table/prep/'));
}

export async function captureRoom(store: Store, room: Room): Promise<RoomCapture> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { id, seq, state } = room;
    const library = await readLibrary(store.db, id, state.table.prep);
    const since = await stepsSince(store, id, seq);
    if (!since.some(changesLibrary)) return { room: id, seq, state, library };
    await room.refresh();
  }
  throw new ProblemError(TOO_BUSY);
}

/**
 * The feed as it read when it was captured. Marks are written in place, so those made since are wound
 * back, except that a removed message stays removed.
 */
export async function* feedAt(
  store: Store,
  { room, seq }: RoomCapture,
  reader: Reader,
): AsyncGenerator<AddressedEntry[]> {
  const marksThen = new Map<string, EntryMark | null>();
  let caughtUpTo = seq;

  for await (const slice of store.entries(room, { reader, upToSeq: seq })) {
    const steps = await stepsSince(store, room, caughtUpTo);
    caughtUpTo += steps.length;
    for (const { entry, mark } of steps.flatMap(({ markings }) => markings)) {
      // A mark is only ever cleared by undoing a strike.
      if (!marksThen.has(entry)) marksThen.set(entry, mark === null ? 'struck' : null);
    }
    yield slice.map(({ audience, entry }) => {
      const mark = entry.mark === 'removed' ? undefined : marksThen.get(entry.id);
      return { audience, entry: mark === undefined ? entry : withMark(entry, mark) };
    });
  }
}
