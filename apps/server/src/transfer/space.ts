import type { Limits } from '@open-stakes/protocol';
import { statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { inMegabytes, problemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';

/** A small disk would otherwise be all reserve. */
const LARGEST_RESERVE_SHARE = 1 / 5;

/** Keeps files from taking the space that play needs. Each check throws its refusal. */
export class Space {
  readonly #store: Archive;
  readonly #limits: Limits;

  constructor(store: Archive, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /** Where uploads wait until they are whole. */
  get uploadFolder(): string {
    return this.#store.folder ?? tmpdir();
  }

  async checkUpload(bytes: number): Promise<void> {
    const { bavail, blocks, bsize } = await statfs(this.uploadFolder);
    const reserve = Math.min(this.#limits.diskReserveBytes, blocks * bsize * LARGEST_RESERVE_SHARE);
    if (bavail * bsize - bytes >= reserve) return;
    throw problemError(
      'limit',
      `This server's disk has no room for that: it keeps its last ${inMegabytes(reserve)} free ` +
        'for play. Ask the host to make space.',
    );
  }

  async checkStorageCap(bytes: number): Promise<void> {
    const { storageBytes } = this.#limits;
    if (storageBytes === 0 || (await this.#store.sizeInBytes()) + bytes <= storageBytes) return;
    const cap = storageBytes.toLocaleString('en');
    throw problemError('limit', `This server is full: it stores at most ${cap} bytes.`);
  }

  /** Before storing about this many more bytes. */
  async checkStorage(bytes: number): Promise<void> {
    await this.checkStorageCap(bytes);
    if (this.#store.folder !== null) await this.checkUpload(bytes);
  }

  async checkRoomCap(): Promise<void> {
    const { rooms } = this.#limits;
    if (rooms === 0 || (await this.#store.countRooms()) < rooms) return;
    throw problemError('limit', `This server is full: it holds at most ${rooms} rooms.`);
  }
}
