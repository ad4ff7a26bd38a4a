import {
  isDiscordEffect,
  picturesOf,
  withMark,
  type DiscordEffect,
  type Effect,
  type FeedEntry,
  type Marking,
  type RoomState,
} from '@open-stakes/rules';
import type { CompiledQuery } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { receiptsIn, type Commit } from '../rooms/room-store.ts';
import { boardErasures, keepBoard, revealTokens } from './boards.ts';
import { discordQueries } from './discord.ts';
import { createInserts, type Inserts } from './inserts.ts';
import { readItems } from './read-lists.ts';
import {
  boardRows,
  entryColumns,
  FEED_HOLDER,
  feedRow,
  logRow,
  picturesInPlan,
  readEntry,
  receiptRows,
  seedRows,
  spanRows,
  undoRows,
  whisperRows,
  type PlacedEntry,
} from './rows.ts';
import type { Database, Engine, Flag } from './tables.ts';

/** Loading a room applies at most this many changes to its snapshot. */
export const SNAPSHOT_EVERY = 100;

/** Enough for the newcomers of a scene. A step with more lets other rooms play between the rest. */
const ITEMS_AT_ONCE = 8;

/** A step with the statements that are too rare to be worth sharing with other rooms' steps. */
export interface PreparedStep extends Commit {
  ownQueries: CompiledQuery[];
}

/**
 * Turns steps into statements, all of them before the transaction begins. SQLite's thread can then
 * run a whole commit without waiting for the event loop.
 */
export class Writer {
  readonly inserts: Inserts;
  readonly #engine: Engine;
  readonly #db: Database;

  constructor(engine: Engine) {
    this.inserts = createInserts(engine.db);
    this.#engine = engine;
    this.#db = engine.db;
  }

  /** Runs some queries as one transaction. */
  async write(queries: CompiledQuery[]): Promise<void> {
    if (this.#engine.batch) {
      await this.#engine.batch(queries.map(({ sql, parameters }) => ({ sql, parameters })));
      return;
    }
    await this.#db.transaction().execute(async (transaction) => {
      for (const query of queries) await transaction.executeQuery(query);
    });
  }

  /** What it reads still holds at the commit, because any step in between makes that conflict. */
  async prepare(commit: Commit): Promise<PreparedStep> {
    const { room, seq, transition } = commit;
    const ownQueries: CompiledQuery[] = [];
    for (const marking of transition.markings) {
      ownQueries.push(...(await this.#mark(room, marking)));
    }
    const items = new Map<string, object | null>();
    for (const effect of transition.effects) {
      if (effect.kind === 'prep') items.set(effect.id, effect.content);
      else if (effect.kind === 'amend-prep') await this.#amend(room, items, effect);
      else if (isDiscordEffect(effect))
        ownQueries.push(...discordQueries(this.#db, commit, effect));
      else ownQueries.push(...this.effect(room, effect));
    }
    for (const [index, [id, content]] of [...items].entries()) {
      // A scenes file brings a whole library in one step.
      if (index >= ITEMS_AT_ONCE) await nextTurn();
      ownQueries.push(...this.#prep(room, id, content));
    }
    if (commit.withSnapshot || seq % SNAPSHOT_EVERY === 0) {
      ownQueries.push(this.snapshot(room, seq, transition.state));
    }
    return { ...commit, ownQueries };
  }

  /** Writes one step for each of some rooms, and gives the rooms whose step did not conflict. */
  async writeSteps(steps: PreparedStep[]): Promise<Set<string>> {
    if (await this.#writeIfNoneConflicts(steps)) return new Set(steps.map(({ room }) => room));

    // Nodes that lock rooms in the same order cannot deadlock.
    const ordered = steps.toSorted((left, right) => (left.room < right.room ? -1 : 1));
    return this.#db.transaction().execute(async (transaction) => {
      const stored = new Set<string>();
      for (const query of this.inserts.logNamingRooms(ordered.map(logRow))) {
        // Another node may have just deleted a room.
        const { rows } = await transaction.executeQuery<{ room: string; hidden: Flag }>(query);
        for (const { room, hidden } of rows) if (hidden === 0) stored.add(room);
      }
      const won = ordered.filter(({ room }) => stored.has(room));
      for (const query of this.contents(won)) await transaction.executeQuery(query);
      return stored;
    });
  }

  /** The statements for everything that the steps write, apart from their log rows. */
  contents(steps: readonly PreparedStep[]): CompiledQuery[] {
    const entries = steps.flatMap(({ room, seq, transition }) =>
      transition.entries.map((addressed, place) => ({ room, seq, place, ...addressed })),
    );
    const receipts = steps.flatMap(({ room, seq, transition }) =>
      receiptRows({ room, seq, place: 0 }, receiptsIn(transition.effects)),
    );
    const seeds = steps.flatMap(({ room, transition }) => seedRows(room, transition.effects));
    return [
      ...this.entries(entries),
      ...this.inserts.receipts(receipts),
      ...this.inserts.seeds(seeds),
      ...this.inserts.undoSteps(steps.flatMap(undoRows)),
      ...this.inserts.boardItems(steps.flatMap(boardRows)),
      ...steps.flatMap(({ ownQueries }) => ownQueries),
    ];
  }

  entries(entries: readonly PlacedEntry[]): CompiledQuery[] {
    const uses = entries.flatMap(({ room, entry }) =>
      picturesOf(entry.body).map((image) => ({ room, image, holder: FEED_HOLDER + entry.id })),
    );
    return [
      ...this.inserts.feed(entries.map(feedRow)),
      ...this.inserts.spans(spanRows(entries)),
      ...this.inserts.whispers(entries.flatMap(whisperRows)),
      ...this.inserts.imageUses(uses),
    ];
  }

  snapshot(room: string, seq: number, state: RoomState): CompiledQuery {
    return this.#db
      .insertInto('snapshots')
      .values({ room, seq, state: JSON.stringify(state) })
      .onConflict((conflict) =>
        conflict.column('room').doUpdateSet((update) => ({
          seq: update.ref('excluded.seq'),
          state: update.ref('excluded.state'),
        })),
      )
      .compile();
  }

  /** New seeds, receipts and board items are left to `contents`, and amendments to `prepare`. */
  effect(room: string, effect: Exclude<Effect, DiscordEffect>): CompiledQuery[] {
    switch (effect.kind) {
      case 'prep':
        return this.#prep(room, effect.id, effect.content);
      case 'edit':
        return this.#replaceEntry(room, effect.entry);
      case 'reveal-image': {
        const images = this.#db.updateTable('images').where('room', '=', room);
        return [images.set({ revealed: 1 }).where('id', '=', effect.image).compile()];
      }
      case 'seed': {
        if (effect.seed !== null) return [];
        const seeds = this.#db.deleteFrom('seeds').where('room', '=', room);
        return [seeds.where('seat', '=', effect.seat).compile()];
      }
      case 'board':
        return boardErasures(this.#db, room, effect);
      case 'keep-board':
        return [keepBoard(this.#db, room, effect.board)];
      case 'reveal-tokens':
        return [revealTokens(this.#db, room, effect.board)];
      case 'amend-prep':
      case 'receipt':
        return [];
    }
  }

  async #writeIfNoneConflicts(steps: PreparedStep[]): Promise<boolean> {
    if (!this.#engine.batch) return false;
    const log = this.inserts.log(steps.map(logRow));
    return this.#engine.batch([
      ...log.map(({ sql, parameters, rowCount }) => ({ sql, parameters, leastChanges: rowCount })),
      ...this.contents(steps).map(({ sql, parameters }) => ({ sql, parameters })),
    ]);
  }

  async #amend(
    room: string,
    items: Map<string, object | null>,
    { id, changes }: { id: string; changes: object },
  ): Promise<void> {
    const content = items.get(id) ?? (await readItems(this.#db, room, [id])).get(id);
    items.set(id, { ...content, ...changes });
  }

  async #mark(room: string, { entry: id, mark }: Marking): Promise<CompiledQuery[]> {
    const feed = this.#db.selectFrom('feed').select('entry').where('room', '=', room);
    const row = await feed.where('id', '=', id).executeTakeFirst();
    if (!row) return [];
    return this.#replaceEntry(room, withMark(readEntry(row.entry), mark));
  }

  #replaceEntry(room: string, entry: FeedEntry): CompiledQuery[] {
    const { id } = entry;
    const update = this.#db
      .updateTable('feed')
      .set(entryColumns(entry))
      .where('room', '=', room)
      .where('id', '=', id);
    if (picturesOf(entry.body).length > 0) return [update.compile()];
    const uses = this.#db.deleteFrom('image_uses').where('room', '=', room);
    return [update.compile(), uses.where('holder', '=', FEED_HOLDER + id).compile()];
  }

  #prep(room: string, id: string, content: object | null): CompiledQuery[] {
    const db = this.#db;
    const removal = [
      db.deleteFrom('prep').where('room', '=', room).where('id', '=', id).compile(),
      db.deleteFrom('image_uses').where('room', '=', room).where('holder', '=', id).compile(),
    ];
    if (content === null) return removal;
    const row = { room, id, content: JSON.stringify(content) };
    const uses = picturesInPlan(content).map((image) => ({ room, image, holder: id }));
    return [
      ...removal,
      db.insertInto('prep').values(row).compile(),
      ...this.inserts.imageUses(uses),
    ];
  }
}
