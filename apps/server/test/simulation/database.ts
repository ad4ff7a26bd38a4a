import { Kysely, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import type { Commit, RoomStore } from '../../src/rooms/room-store.ts';
import { migrate } from '../../src/storage/schema.ts';
import { Store } from '../../src/storage/store.ts';
import { checkKeys } from './absentee.ts';
import { History } from './history.ts';
import type { World } from './world.ts';

export class InjectedFailure extends Error {}

export async function collect<Item>(slices: AsyncIterable<Item[]>): Promise<Item[]> {
  const items = [];
  for await (const slice of slices) items.push(...slice);
  return items;
}

/** On this thread, so that the seed alone decides what happens when. */
function inMemory() {
  const database = new Libsql(':memory:');
  const statements = new Map();
  function prepare(sql: string) {
    if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
    return statements.get(sql);
  }
  return { prepare, close: () => database.close() };
}

/** The real store, on SQLite in memory, which nodes reach late and sometimes not at all. */
export class Database {
  readonly store: Store;
  readonly history = new History();
  readonly #world: World;
  #downUntil = 0;

  static async open(world: World): Promise<Database> {
    const dialect = new SqliteDialect({ database: inMemory() });
    const db = new Kysely({ dialect });
    const nothing = () => Promise.resolve();
    const close = () => db.destroy();
    const engine = { db, blobType: 'blob', lockSchema: nothing, erase: nothing, close };
    await migrate(engine);
    const clock = { now: () => world.time.now };
    return new Database(world, new Store(engine, { clock, log: console }));
  }

  constructor(world: World, store: Store) {
    this.#world = world;
    this.store = store;
  }

  goDown(milliseconds: number): void {
    this.#downUntil = this.#world.time.now + milliseconds;
  }

  /** What a node killed in the meantime asked for still happens, but it never hears of it. */
  reachedBy(isAlive: () => boolean) {
    const { store, history } = this;
    const remote = (operation) => {
      return (...inputs) => this.#call(() => operation.apply(store, inputs), isAlive);
    };
    const roomStore: RoomStore = {
      create: remote(async (room, founding) => {
        await store.create(room, founding);
        history.note(founding);
      }),
      commit: remote((commit) => this.#commit(commit)),
      load: remote(store.load),
      stepsAfter: remote(store.stepsAfter),
      seeds: remote(store.seeds),
      undoStep: remote(store.undoStep),
      entry: remote(store.entry),
      items: remote(store.items),
      boardItems: remote(store.boardItems),
      answerTo: remote(store.answerTo),
      feedPage: remote(store.feedPage),
      hide: remote(store.hide),
      purge: remote(store.purge),
    };
    return {
      ...roomStore,
      receipts: remote((...inputs) => collect(store.receipts(...inputs))),
      wholeBoard: remote((...inputs) => collect(store.boards.items(...inputs))),
    };
  }

  async #commit(commit: Commit) {
    const world = this.#world;
    if (world.strikes('failed commit', 0.005)) throw new InjectedFailure();
    const written = world.sabotage.commit ? world.sabotage.commit(commit, world) : commit;
    if (!written) return 'stored';

    const result = await this.store.commit(written);
    if (result === 'stored') this.#note(commit, written);
    else world.count('conflict');
    if (world.strikes('doubtful commit', 0.005)) throw new InjectedFailure();
    return result;
  }

  #note({ transition, sender }: Commit, written: Commit): void {
    const { history } = this;
    const command = history.commands.get(sender?.commandId);
    checkKeys(this.#world, history.state, written.transition.state, command);
    history.note(transition, sender?.commandId);
  }

  #call(operation: () => Promise<unknown>, isAlive: () => boolean) {
    const world = this.#world;
    const attempt = async () => {
      const down = world.time.now < this.#downUntil;
      if (down || world.strikes('failed query', 0.001)) throw new InjectedFailure();
      return operation();
    };
    return new Promise((resolve, reject) => {
      world.time.after(world.latency(), async () => {
        const [{ status, value, reason }] = await Promise.allSettled([attempt()]);
        world.time.after(world.latency(), () => {
          if (!isAlive()) return;
          if (status === 'fulfilled') resolve(value);
          else reject(reason);
        });
      });
    });
  }
}
