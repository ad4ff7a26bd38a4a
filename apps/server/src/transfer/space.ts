import type { Limits } from '@open-stakes/protocol';
import { statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { inMegabytes, problemError, type ProblemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import { Queue } from '../rooms/queue.ts';

/** A small disk would otherwise be all reserve. */
const LARGEST_RESERVE_SHARE = 1 / 5;
/** For each byte that a sender has under way, this much stays free, so nobody can take it all. */
const LEFT_FOR_OTHERS = 1 / 2;

/** Keeps files from taking the space that play needs. Each check throws its refusal. */
export class Space {
  readonly #store: Archive;
  readonly #limits: Limits;
  readonly #additions = new Queue();
  readonly #unfinished = new Map<string, number>();

  constructor(store: Archive, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /** Where uploads wait until they are whole. */
  get uploadFolder(): string {
    return this.#store.folder ?? tmpdir();
  }

  /** Before `sender` adds this many bytes to their unfinished uploads. */
  async checkUpload(sender: string, bytes: number): Promise<void> {
    const unfinished = (this.#unfinished.get(sender) ?? 0) + bytes;
    const { storageBytes } = this.#limits;
    if (storageBytes > 0 && unfinished > storageBytes) throw this.#pastTheCap();
    await this.#checkDisk(bytes + unfinished * LEFT_FOR_OTHERS);
  }

  /** `bytes` is negative once an upload has ended. */
  countUpload(sender: string, bytes: number): void {
    const unfinished = (this.#unfinished.get(sender) ?? 0) + bytes;
    if (unfinished > 0) this.#unfinished.set(sender, unfinished);
    else this.#unfinished.delete(sender);
  }

  async checkStorageCap(bytes: number): Promise<void> {
    const { storageBytes } = this.#limits;
    if (storageBytes === 0 || (await this.#store.sizeInBytes()) + bytes <= storageBytes) return;
    throw this.#pastTheCap();
  }

  /** Before storing about this many more bytes. */
  async checkStorage(bytes: number): Promise<void> {
    await this.checkStorageCap(bytes);
    if (this.#store.folder !== null) await this.#checkDisk(bytes);
  }

  async checkRoomCap(): Promise<void> {
    const { rooms } = this.#limits;
    if (rooms === 0 || (await this.#store.countRooms()) < rooms) return;
    throw problemError('limit', `This server is full: it holds at most ${rooms} rooms.`);
  }

  /** One at a time, so that two requests cannot both take the last place. */
  addRoom<Result>(add: () => Promise<Result>): Promise<Result> {
    if (this.#limits.rooms === 0) return add();
    return this.#additions.run(() => this.checkRoomCap().then(add));
  }

  async #checkDisk(bytes: number): Promise<void> {
    const { bavail, blocks, bsize } = await statfs(this.uploadFolder);
    const reserve = Math.min(this.#limits.diskReserveBytes, blocks * bsize * LARGEST_RESERVE_SHARE);
    if (bavail * bsize - bytes >= reserve) return;
    throw problemError(
      'limit',
      `This server's disk has no room for that: it keeps its last ${inMegabytes(reserve)} free ` +
        'for play. Ask the host to make space.',
    );
  }

  #pastTheCap(): ProblemError {
    const cap = this.#limits.storageBytes.toLocaleString('en');
    return problemError('limit', `This server is full: it stores at most ${cap} bytes.`);
  }
}
