import { HostError, messageOf } from '../problems.ts';
import type { Log } from '../rooms/ports.ts';
import type { StoreLocation } from '../settings.ts';
import { openToRead } from './open.ts';
import { readRoom } from './read-room.ts';
import { readableVersion, SCHEMA_VERSION } from './schema.ts';
import type { Database } from './tables.ts';

export interface ListedRoom {
  id: string;
  usedAt: number;
  /** Null when the room cannot be read. */
  table: { title: string; seats: readonly { name: string }[] } | null;
}

async function readRooms(db: Database): Promise<ListedRoom[]> {
  const version = await readableVersion(db);
  if (version < SCHEMA_VERSION) {
    throw new HostError('The store is of an earlier version. Start the server once to upgrade it.');
  }

  const rows = db.selectFrom('rooms').select(['id', 'used_at']).where('hidden', '=', 0);
  const rooms: ListedRoom[] = [];
  for (const { id, used_at } of await rows.orderBy('used_at', 'desc').orderBy('id').execute()) {
    // One damaged room must not hide the others.
    const table = (await readRoom(db, id).catch(() => null))?.state.table;
    const brief = table ? { title: table.title, seats: table.seats } : null;
    rooms.push({ id, usedAt: used_at, table: brief });
  }
  return rooms;
}

/** The most recently used first. It only reads, so it is safe while the server runs. */
export async function listRooms(place: StoreLocation, log: Log): Promise<ListedRoom[]> {
  const db = await openToRead(place, log);
  try {
    return await readRooms(db);
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(`The rooms could not be listed (${messageOf(error)}).`);
  } finally {
    await db.destroy();
  }
}
