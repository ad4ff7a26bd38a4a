import { sql, type CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import { randomBytes } from 'node:crypto';
import { problemError } from '../problems.ts';
import type { Image, ImageAllowance, ImageStore, NewImage } from '../rooms/archive.ts';
import { purgeBlobs } from './purge.ts';
import { AUDIENCE_CODES, FEED_HOLDER } from './rows.ts';
import type { StoreParts } from './store-parts.ts';
import type { Database, Tables } from './tables.ts';

/** A crowd that looks at one picture shares its parts. */
const SHARED_BYTES = 16_000_000;
const PARTS_IN_A_WRITE = 4;
const BLOB_ID_BYTES = 8;

function imageOf({ id, type, size, uploader, revealed, created_at }: Tables['images']): Image {
  return { id, type, size, uploader, revealed: revealed === 1, createdAt: created_at };
}

async function fits(db: Database, room: string, size: number, allowance: ImageAllowance) {
  const { count, bytes } = await db
    .selectFrom('images')
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('size').as('bytes')])
    .where('room', '=', room)
    .executeTakeFirstOrThrow();
  return Number(count) < allowance.roomImages && Number(bytes) + size <= allowance.roomImageBytes;
}

export class Images implements ImageStore {
  readonly #parts: StoreParts;
  readonly #db: Database;
  readonly #shared: LRUCache<string, Buffer, Omit<Tables['blob_parts'], 'bytes'>>;

  constructor(parts: StoreParts) {
    this.#parts = parts;
    this.#db = parts.db;
    this.#shared = new LRUCache({
      maxSize: SHARED_BYTES,
      sizeCalculation: (bytes) => bytes.length,
      fetchMethod: (_key, _stale, { context }) => this.#readPart(context),
    });
  }

  async list(room: string) {
    const uses = this.#db.selectFrom('image_uses').select('holder').where('room', '=', room);
    const tokens = this.#db.selectFrom('board_items').select('board').where('room', '=', room);
    const rows = await this.#db
      .selectFrom('images')
      .selectAll()
      .select((row) => tokens.where('picture', '=', row.ref('images.id')).limit(1).as('board'))
      .select((row) => uses.where('image', '=', row.ref('images.id')).limit(1).as('holder'))
      .where('room', '=', room)
      .orderBy('created_at')
      .orderBy('id')
      .execute();
    return rows.map((row) => ({ ...imageOf(row), used: (row.holder ?? row.board) !== null }));
  }

  async find(room: string, id: string) {
    const images = this.#db.selectFrom('images').selectAll().where('room', '=', room);
    const row = await images.where('id', '=', id).executeTakeFirst();
    return row ? { ...imageOf(row), read: () => this.#read(row) } : null;
  }

  async isInFeed(room: string, image: string): Promise<boolean> {
    const open = this.#entriesShowing(room, image).where('audience', '!=', AUDIENCE_CODES.whisper);
    return (await open.executeTakeFirst()) !== undefined;
  }

  async isWhisperedTo(room: string, image: string, seat: string): Promise<boolean> {
    const heard = this.#entriesShowing(room, image).where('hearers', 'like', `%"${seat}"%`);
    return (await heard.executeTakeFirst()) !== undefined;
  }

  async usedBy(room: string, items: readonly string[]): Promise<string[]> {
    if (items.length === 0) return [];
    const uses = this.#db.selectFrom('image_uses').select('image').where('room', '=', room);
    const rows = await uses.where('holder', 'in', items).execute();
    return [...new Set(rows.map(({ image }) => image))].sort();
  }

  async add(room: string, image: NewImage, allowance: ImageAllowance): Promise<boolean> {
    if (!(await fits(this.#db, room, image.size, allowance))) return false;
    const blob = randomBytes(BLOB_ID_BYTES).toString('hex');
    let outcome: 'added' | 'known' | 'no-space' | undefined;
    try {
      await this.#writeLoose(room, blob, image);
      outcome = await this.#attach(room, blob, image, allowance);
      return outcome !== 'no-space';
    } finally {
      if (outcome !== 'added') await purgeBlobs(this.#parts, room, [blob]);
    }
  }

  async delete(room: string, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const blobs = await this.#db.transaction().execute(async (db) => {
      const images = db.deleteFrom('images').where('room', '=', room).where('id', 'in', ids);
      const deleted = await images.returning('blob').execute();
      const loose = deleted.map(({ blob }) => ({ room, blob, since: 0 }));
      if (loose.length > 0) await db.insertInto('loose_blobs').values(loose).execute();
      return deleted.map(({ blob }) => blob);
    });
    if (blobs.length > 0) await purgeBlobs(this.#parts, room, blobs);
  }

  #entriesShowing(room: string, image: string) {
    const entries = this.#db
      .selectFrom('image_uses')
      .select(sql<string>`substr(holder, ${sql.lit(FEED_HOLDER.length + 1)})`.as('entry'))
      .where((where) => where.and({ room, image }))
      .where('holder', 'like', `${FEED_HOLDER}%`);
    const feed = this.#db.selectFrom('feed').select('id').where('room', '=', room);
    return feed.where('id', 'in', entries).limit(1);
  }

  async *#read({ room, blob, size }: Tables['images']): AsyncGenerator<Buffer> {
    for (let part = 0, left = size; left > 0; part++) {
      const context = { room, blob, part };
      // Even a cached part waits its turn, or quick readers would never let go of the event loop.
      const bytes = await this.#parts.laneOf(room)(() =>
        this.#shared.fetch(`${room} ${blob} ${part}`, { context }),
      );
      if (!bytes) throw problemError('not-found', 'The picture was deleted while it was read.');
      left -= bytes.length;
      yield bytes;
    }
  }

  async #readPart({ room, blob, part }: Omit<Tables['blob_parts'], 'bytes'>) {
    const row = await this.#db
      .selectFrom('blob_parts')
      .select('bytes')
      .where((where) => where.and({ room, blob, part }))
      .executeTakeFirst();
    return row?.bytes;
  }

  async #writeLoose(room: string, blob: string, image: NewImage): Promise<void> {
    const { db, writer, clock } = this.#parts;
    const lane = this.#parts.laneOf(room);
    const loose = db.insertInto('loose_blobs').values({ room, blob, since: clock.now() });
    const queries: CompiledQuery[] = [loose.compile()];
    let part = 0;
    for await (const bytes of image.read()) {
      queries.push(db.insertInto('blob_parts').values({ room, blob, part, bytes }).compile());
      if (++part % PARTS_IN_A_WRITE === 0) await lane(() => writer.write(queries.splice(0)));
    }
    if (queries.length > 0) await lane(() => writer.write(queries));
  }

  #attach(room: string, blob: string, image: Image, allowance: ImageAllowance) {
    const { id, type, size, uploader, createdAt } = image;
    const revealed = image.revealed ? 1 : 0;
    return this.#db.transaction().execute(async (db) => {
      // Locks the room's row, so that two uploads cannot both take the last of its space.
      await db.updateTable('rooms').set({ used_at: createdAt }).where('id', '=', room).execute();
      if (!(await fits(db, room, size, allowance))) return 'no-space';
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('images')
        .values({ room, id, type, size, uploader, revealed, created_at: createdAt, blob })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) return 'known';
      await db
        .deleteFrom('loose_blobs')
        .where((where) => where.and({ room, blob }))
        .execute();
      return 'added';
    });
  }
}
