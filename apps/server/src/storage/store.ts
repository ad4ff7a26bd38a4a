import { DEFAULT_LIMITS, type FeedPage } from '@open-stakes/protocol';
import {
  andThen,
  foundRoster,
  isDiscordEffect,
  upgradeRoom,
  type Effect,
  type Transition,
  type UndoStep,
} from '@open-stakes/rules';
import { NO_ROOM, ProblemError } from '../problems.ts';
import type {
  Archive,
  EntriesRequest,
  HiddenRoom,
  ReceiptsRequest,
  SiftRequest,
} from '../rooms/archive.ts';
import type { Clock, Log } from '../rooms/ports.ts';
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
import { isOutdated } from '../rooms/state-version.ts';
import { Boards } from './boards.ts';
import { DiscordChannels } from './discord.ts';
import { groupCommit } from './group-commit.ts';
import { Health } from './health.ts';
import { beginHiddenRoom } from './hidden-room.ts';
import { Images } from './images.ts';
import { hideRoom, purgeRoom } from './purge.ts';
import { readEntries, readFeedPage } from './read-feed.ts';
import { readItems, readPrep, readReceipts } from './read-lists.ts';
import {
  readEntryById,
  readMarkingsAfter,
  readRoom,
  readSeeds,
  readSteps,
  readUndoSteps,
} from './read-room.ts';
import { siftEntries } from './search.ts';
import { readScenePlan } from './rows.ts';
import { atOnce, slowLanes } from './slices.ts';
import type { StoreParts } from './store-parts.ts';
import type { Database, Engine } from './tables.ts';
import { Upkeep } from './upkeep.ts';
import { Writer, type PreparedStep } from './writer.ts';

/** A long campaign is erased for longer than a proxy would wait, so the rest follows the answer. */
const PURGE_PATIENCE_MS = 20_000;

/** Everything that is kept, on SQLite and on PostgreSQL alike. */
export class Store implements RoomStore, Archive {
  readonly db: Database;
  readonly folder: string | null;
  readonly health: Health;
  readonly images: Images;
  readonly boards: Boards;
  readonly discord: DiscordChannels;
  readonly upkeep: Upkeep;
  readonly #stop = new AbortController();
  readonly #parts: StoreParts;
  readonly #commitInGroup: (step: PreparedStep) => Promise<CommitResult>;

  constructor(engine: Engine, { clock, log }: { clock: Clock; log: Log }) {
    const { db } = engine;
    const writer = new Writer(engine);
    const stopping = this.#stop.signal;
    this.#parts = { engine, db, writer, laneOf: slowLanes(), clock, log, stopping };
    this.db = db;
    this.folder = engine.folder ?? null;
    this.health = new Health(db, clock);
    this.images = new Images(this.#parts);
    this.boards = new Boards(this.#parts);
    this.discord = new DiscordChannels(this.#parts);
    this.upkeep = new Upkeep(this.#parts);
    this.#commitInGroup = groupCommit(
      (steps: PreparedStep[]) => this.#write(steps),
      () => this.health.check(),
    );
  }

  async create(room: string, transition: Transition): Promise<void> {
    const { db, writer, clock } = this.#parts;
    const now = clock.now();
    const row = db
      .insertInto('rooms')
      .values({ id: room, hidden: 0, created_at: now, used_at: now });
    const founding = await writer.prepare({ room, seq: 0, transition, sender: null });
    await writer.write([row.compile(), ...writer.contents([founding])]);
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const result = await this.#commitInGroup(await this.#parts.writer.prepare(commit));
    // Outside the group, so that only this room waits for it.
    if (removesText(commit)) await this.#parts.engine.erase();
    return result;
  }

  /** A room of an older version is upgraded by a step of its own, which only one node can commit. */
  async load(room: string): Promise<StoredRoom | null> {
    const stored = await readRoom(this.db, room);
    if (!stored || !isOutdated(stored.state)) return stored;
    const upgrade = upgradeRoom(stored.state, await readUndoSteps(this.db, room));
    const scenes = [];
    for await (const slice of this.prep(room, upgrade.state.table.prep.scenes)) {
      scenes.push(...slice.map(({ id, content }) => ({ id, plan: readScenePlan(content) })));
    }
    const transition = andThen(upgrade, foundRoster(upgrade.state, scenes, DEFAULT_LIMITS));
    await this.commit({ room, seq: stored.seq + 1, transition, sender: null, withSnapshot: true });
    return this.load(room);
  }

  async undoStep(room: string, slot: number): Promise<UndoStep | null> {
    const [step = null] = await readUndoSteps(this.db, room, slot);
    return step;
  }

  stepsAfter(room: string, seq: number): Promise<Step[] | null> {
    return readSteps(this.db, room, seq);
  }

  markingsAfter(room: string, seq: number) {
    return readMarkingsAfter(this.db, room, seq);
  }

  seeds(room: string): Promise<Seeds> {
    return readSeeds(this.db, room);
  }

  entry(room: string, id: string) {
    return readEntryById(this.db, room, id);
  }

  items(room: string, ids: readonly string[]) {
    return readItems(this.db, room, ids);
  }

  boardItems(room: string, board: string, ids: readonly string[]) {
    return this.boards.find(room, board, ids);
  }

  async answerTo(room: string, commandId: string): Promise<StoredAnswer | null> {
    const log = this.db.selectFrom('log').select(['seat', 'created']).where('room', '=', room);
    return (await log.where('command_id', '=', commandId).executeTakeFirst()) ?? null;
  }

  feedPage(room: string, request: FeedRequest): Promise<FeedPage | null> {
    return readFeedPage(
      this.db,
      request.unhurried ? this.#parts.laneOf(room) : atOnce,
      room,
      request,
    );
  }

  entries(room: string, request: EntriesRequest) {
    return this.#whole(room, readEntries(this.db, this.#parts.laneOf(room), room, request));
  }

  sift(room: string, request: SiftRequest) {
    return siftEntries(this.db, this.#parts.laneOf(room), room, request);
  }

  receipts(room: string, request: ReceiptsRequest) {
    return this.#whole(room, readReceipts(this.db, this.#parts.laneOf(room), room, request));
  }

  prep(room: string, ids: readonly string[]) {
    return this.#whole(room, readPrep(this.db, this.#parts.laneOf(room), room, ids));
  }

  beginHidden(room: string): Promise<HiddenRoom> {
    return beginHiddenRoom(room, this.#parts);
  }

  hide(room: string): Promise<void> {
    return hideRoom(this.#parts, room);
  }

  purge(room: string): Promise<void> {
    return new Promise((resolve) => {
      const stopWaiting = this.#parts.clock.after(PURGE_PATIENCE_MS, resolve);
      void purgeRoom(this.#parts, room).then(stopWaiting).then(resolve);
    });
  }

  async countRooms(): Promise<number> {
    const rooms = this.db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    return Number((await rooms.where('hidden', '=', 0).executeTakeFirstOrThrow()).count);
  }

  sizeInBytes(): Promise<number> {
    return this.#parts.engine.sizeInBytes();
  }

  /** What is left of a deleted room is erased after the next start. */
  stopErasing(): void {
    this.#stop.abort();
  }

  close(): Promise<void> {
    this.stopErasing();
    return this.#parts.engine.close();
  }

  /**
   * Throws at the end if the room was deleted meanwhile, so that a partial read cannot pass for
   * whole.
   */
  async *#whole<Slice>(room: string, slices: AsyncIterable<Slice>): AsyncGenerator<Slice> {
    yield* slices;
    const rooms = this.db.selectFrom('rooms').select('hidden').where('id', '=', room);
    if ((await rooms.executeTakeFirst())?.hidden !== 0) throw new ProblemError(NO_ROOM);
  }

  async #write(steps: PreparedStep[]): Promise<Set<string>> {
    try {
      return await this.#parts.writer.writeSteps(steps);
    } catch (error) {
      this.health.suspect();
      throw error;
    }
  }
}

function removesText({ transition }: Commit): boolean {
  const leavesWords = (effect: Effect) =>
    isDiscordEffect(effect) || (effect.kind === 'board' && effect.erasesWords === true);
  return (
    transition.effects.some(leavesWords) ||
    transition.markings.some(({ mark }) => mark === 'removed')
  );
}
