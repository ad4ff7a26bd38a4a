import { purgeBlobs, purgeBoard, purgeRoom } from './purge.ts';
import type { StoreParts } from './store-parts.ts';

const IDS_AT_ONCE = 500;

/** The queries that housekeeping runs. */
export class Upkeep {
  readonly #parts: StoreParts;

  constructor(parts: StoreParts) {
    this.#parts = parts;
  }

  async noteInUse(rooms: readonly string[]): Promise<void> {
    const { db, clock } = this.#parts;
    const open = db.updateTable('rooms').set({ used_at: clock.now() }).where('hidden', '=', 0);
    for (let start = 0; start < rooms.length; start += IDS_AT_ONCE) {
      await open.where('id', 'in', rooms.slice(start, start + IDS_AT_ONCE)).execute();
    }
  }

  unusedSince(time: number): Promise<string[]> {
    return this.#roomsUnusedSince(time, 0);
  }

  /** Erases the imports, uploads and deletions that stopped half done before the given time. */
  async sweep(time: number): Promise<void> {
    const blobs = this.#parts.db.selectFrom('loose_blobs').selectAll().where('since', '<', time);
    const boards = this.#parts.db.selectFrom('loose_boards').selectAll().where('since', '<', time);
    const halfRooms = await this.#roomsUnusedSince(time, 1);
    const halfBlobs = await blobs.execute();
    const halfBoards = await boards.execute();
    for (const room of halfRooms) await purgeRoom(this.#parts, room);
    for (const { room, blob } of halfBlobs) await purgeBlobs(this.#parts, room, [blob]);
    for (const { room, board } of halfBoards) await purgeBoard(this.#parts, room, board);
  }

  async #roomsUnusedSince(time: number, hidden: 0 | 1): Promise<string[]> {
    const rooms = this.#parts.db.selectFrom('rooms').select('id').where('hidden', '=', hidden);
    return (await rooms.where('used_at', '<', time).execute()).map(({ id }) => id);
  }
}
