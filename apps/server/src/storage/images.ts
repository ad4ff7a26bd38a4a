import type { Limits } from '@open-stakes/protocol';
import { fileTypeFromBuffer } from 'file-type';
import { inMegabytes } from '../http/body.ts';
import { problemError, type ProblemError } from '../problems.ts';
import type { Database, Tables } from './tables.ts';

const IMAGE_TYPES = ['image/png', 'image/apng', 'image/jpeg', 'image/webp', 'image/gif'];

export type Image = Omit<Tables['images'], 'room' | 'size'>;
export type ListedImage = Omit<Tables['images'], 'room' | 'bytes'>;

/** Goes by the content alone: a name or a declared type could pass off a page as a picture. */
export async function imageTypeOf(bytes: Buffer): Promise<string> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && IMAGE_TYPES.includes(type.mime)) return type.mime;
  throw problemError('invalid', 'That is not a PNG, JPEG, WebP or GIF picture.');
}

/** One room's images in the store. */
export class Images {
  readonly #db: Database;
  readonly #room: string;
  readonly #limits: Limits;

  constructor(db: Database, room: string, limits: Limits) {
    this.#db = db;
    this.#room = room;
    this.#limits = limits;
  }

  list(): Promise<ListedImage[]> {
    return this.#select()
      .select(['id', 'type', 'size', 'uploader', 'revealed', 'created_at'])
      .orderBy('created_at')
      .orderBy('id')
      .execute();
  }

  get(id: string): Promise<Image | undefined> {
    return this.#select().selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** Stores an image, unless the room has no space for it. */
  add(image: Image): Promise<boolean> {
    const room = this.#room;
    const size = image.bytes.length;
    return this.#db.transaction().execute(async (db) => {
      // Locks the room's row, so that two uploads cannot both take the last of its space.
      const rooms = db.updateTable('rooms').where('id', '=', room);
      await rooms.set({ used_at: image.created_at }).execute();
      const stored = await this.#select(db).select('size').execute();
      const total = stored.reduce((sum, other) => sum + other.size, size);
      if (total > this.#limits.roomImageBytes || stored.length >= this.#limits.roomImages)
        return false;
      await db
        .insertInto('images')
        .values({ ...image, room, size })
        .execute();
      return true;
    });
  }

  async delete(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const images = this.#db.deleteFrom('images').where('room', '=', this.#room);
    await images.where('id', 'in', ids).execute();
  }

  noSpace(): ProblemError {
    const space = inMegabytes(this.#limits.roomImageBytes);
    const count = this.#limits.roomImages.toLocaleString('en');
    return problemError(
      'limit',
      `A room holds at most ${space} of pictures, and ${count} of them. ` +
        'The GM can delete some under Prep.',
    );
  }

  #select(db = this.#db) {
    return db.selectFrom('images').where('room', '=', this.#room);
  }
}
