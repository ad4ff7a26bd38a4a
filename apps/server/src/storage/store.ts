import type { FeedPage } from '@open-stakes/protocol';
import type { AddressedEntry, Transition } from '@open-stakes/rules';
import type { Clock } from '../rooms/ports.ts';
import type {
  Commit,
  CommitResult,
  FeedRequest,
  RoomStore,
  Seeds,
  Step,
  StoredAnswer,
  StoredRoom,
} from '../rooms/room-store.ts';
import { deleteRoom } from './delete-room.ts';
import { groupCommit } from './group-commit.ts';
import { Health } from './health.ts';
import { beginHiddenRoom, type HiddenRoom } from './hidden-room.ts';
import { createInserts, type Inserts } from './inserts.ts';
import { readEntries, readFeedPage, readReceipts, type ReceiptsRequest } from './read-history.ts';
import { readRoom, readSeeds, readSteps } from './read-room.ts';
import type { Database, Engine } from './tables.ts';
import { writeContents, writeSteps } from './write-steps.ts';

/** Everything that is kept, on SQLite and on PostgreSQL alike. */
export class Store implements RoomStore {
  readonly db: Database;
  readonly health: Health;
  readonly #commitInGroup: (commit: Commit) => Promise<CommitResult>;
  readonly #engine: Engine;
  readonly #inserts: Inserts;
  readonly #clock: Clock;

  constructor(engine: Engine, clock: Clock) {
    this.db = engine.db;
    this.health = new Health(engine.db, clock);
    this.#engine = engine;
    this.#inserts = createInserts(engine.db);
    this.#clock = clock;
    this.#commitInGroup = groupCommit(
      (commits) => this.#write(commits),
      () => this.health.check(),
    );
  }

  async create(room: string, transition: Transition): Promise<void> {
    const now = this.#clock.now();
    await this.db.transaction().execute(async (db) => {
      const row = { id: room, hidden: 0, created_at: now, used_at: now } as const;
      await db.insertInto('rooms').values(row).execute();
      await writeContents(db, this.#inserts, [{ room, seq: 0, transition, sender: null }]);
    });
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const result = await this.#commitInGroup(commit);
    // Outside the group, so that only this room waits for it.
    if (removesText(commit)) await this.#engine.erase();
    return result;
  }

  /** If the room cannot be finished, `delete` it. One that is left behind is swept. */
  beginHidden(room: string): Promise<HiddenRoom> {
    return beginHiddenRoom(room, { db: this.db, inserts: this.#inserts, clock: this.#clock });
  }

  load(room: string): Promise<StoredRoom | null> {
    return readRoom(this.db, room);
  }

  stepsAfter(room: string, seq: number): Promise<Step[] | null> {
    return readSteps(this.db, room, seq);
  }

  seeds(room: string): Promise<Seeds> {
    return readSeeds(this.db, room);
  }

  async answerTo(room: string, commandId: string): Promise<StoredAnswer | null> {
    const log = this.db.selectFrom('log').select(['seat', 'created']).where('room', '=', room);
    return (await log.where('command_id', '=', commandId).executeTakeFirst()) ?? null;
  }

  feedPage(room: string, request: FeedRequest): Promise<FeedPage | null> {
    return readFeedPage(this.db, room, request);
  }

  entries(
    room: string,
    request: Pick<FeedRequest, 'reader' | 'upToSeq'>,
  ): AsyncGenerator<AddressedEntry[]> {
    return readEntries(this.db, room, request);
  }

  receipts(room: string, request: ReceiptsRequest): AsyncGenerator<string[]> {
    return readReceipts(this.db, room, request);
  }

  async delete(room: string): Promise<void> {
    await deleteRoom(this.db, room);
    await this.#engine.erase();
  }

  async countRooms(): Promise<number> {
    const rooms = this.db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    return Number((await rooms.executeTakeFirstOrThrow()).count);
  }

  sizeInBytes(): Promise<number> {
    return this.#engine.sizeInBytes();
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  async #write(commits: Commit[]): Promise<Set<string>> {
    try {
      const transaction = this.db.transaction();
      const stored = await transaction.execute((db) => writeSteps(db, this.#inserts, commits));
      this.#engine.committed?.();
      return stored;
    } catch (error) {
      this.health.suspect();
      throw error;
    }
  }
}

function removesText({ transition }: Commit): boolean {
  return transition.markings.some(({ mark }) => mark === 'removed');
}
