import type { BoardEffect, BoardItem } from '@open-stakes/rules';
import { sql, type CompiledQuery } from 'kysely';
import type { BoardRequest, BoardStore } from '../rooms/archive.ts';
import { purgeBoard } from './purge.ts';
import { boardRow, readBoardItem } from './rows.ts';
import { firstSlice, SLICE_ROWS } from './slices.ts';
import type { StoreParts } from './store-parts.ts';
import type { Database } from './tables.ts';

function rowsOf(db: Database, room: string, board: string) {
  return db.selectFrom('board_items').where((where) => where.and({ room, board }));
}

/** The statements that erase what a change erases. */
export function boardErasures(db: Database, room: string, effect: BoardEffect): CompiledQuery[] {
  const { board, erased, cleared } = effect.change;
  const rows = db.deleteFrom('board_items').where((where) => where.and({ room, board }));
  return [
    ...(cleared ? [rows.where('kind', 'in', cleared).compile()] : []),
    ...(erased ? [rows.where('id', 'in', erased).compile()] : []),
  ];
}

function visiblePictures(db: Database, room: string, board: string) {
  const withPicture = rowsOf(db, room, board).where('picture', 'is not', null);
  return withPicture.where('hidden', '=', 0).select('picture');
}

export function revealTokens(db: Database, room: string, board: string): CompiledQuery {
  const images = db.updateTable('images').set({ revealed: 1 }).where('room', '=', room);
  return images.where('id', 'in', visiblePictures(db, room, board)).compile();
}

export function keepBoard(db: Database, room: string, board: string): CompiledQuery {
  const loose = db.deleteFrom('loose_boards').where((where) => where.and({ room, board }));
  return loose.compile();
}

export class Boards implements BoardStore {
  readonly #parts: StoreParts;
  readonly #db: Database;

  constructor(parts: StoreParts) {
    this.#parts = parts;
    this.#db = parts.db;
  }

  async find(room: string, board: string, ids: readonly string[]) {
    const named = rowsOf(this.#db, room, board).where('id', 'in', ids);
    const rows = await named.select(['id', 'item']).execute();
    return new Map(rows.map(({ id, item }) => [id, readBoardItem(item)]));
  }

  async *items(room: string, { board, withHidden, upToSeq }: BoardRequest) {
    const lane = this.#parts.laneOf(room);
    let rows = rowsOf(this.#db, room, board).orderBy('id');
    if (!withHidden) rows = rows.where('hidden', '=', 0);
    if (upToSeq !== undefined) rows = rows.where('seq', '<=', upToSeq);

    async function sliceAfter(last: string) {
      const later = rows.where('id', '>', last);
      const size = sql<number>`octet_length(item)`.as('size');
      const sizes = await later.select(size).limit(SLICE_ROWS).execute();
      if (sizes.length === 0) return [];
      return later.select(['id', 'item']).limit(firstSlice(sizes).length).execute();
    }

    for (let last = ''; ;) {
      const slice = await lane(() => sliceAfter(last));
      const newest = slice.at(-1);
      if (!newest) return;
      yield slice.map(({ item }) => item);
      last = newest.id;
    }
  }

  async showsPicture(room: string, board: string, image: string): Promise<boolean> {
    const tokens = visiblePictures(this.#db, room, board).where('picture', '=', image);
    return (await tokens.limit(1).executeTakeFirst()) !== undefined;
  }

  async pictures(room: string, boards: readonly string[]): Promise<string[]> {
    if (boards.length === 0) return [];
    const rows = await this.#db
      .selectFrom('board_items')
      .select('picture')
      .distinct()
      .where('room', '=', room)
      .where('board', 'in', boards)
      .where('picture', 'is not', null)
      .execute();
    return rows.flatMap(({ picture }) => picture ?? []);
  }

  begin(room: string, board: string): Promise<void> {
    const { writer, clock } = this.#parts;
    const loose = this.#db.insertInto('loose_boards').values({ room, board, since: clock.now() });
    return writer.write([loose.compile()]);
  }

  add(room: string, items: readonly { board: string; item: BoardItem }[]): Promise<void> {
    const { writer, clock, laneOf } = this.#parts;
    const rows = items.map(({ board, item }) => boardRow({ room, seq: 0 }, board, item));
    // Touching a room that is still being imported keeps the sweeper from it.
    const touch = this.#db
      .updateTable('rooms')
      .set({ used_at: clock.now() })
      .where('id', '=', room);
    return laneOf(room)(() => writer.write([touch.compile(), ...writer.inserts.boardItems(rows)]));
  }

  async purge(room: string, boards: readonly string[]): Promise<void> {
    for (const board of boards) await purgeBoard(this.#parts, room, board);
  }
}
