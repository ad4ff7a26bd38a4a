import { sql, type Kysely } from 'kysely';
import * as z from 'zod/mini';
import type { Database, Engine, Tables } from '../tables.ts';
import { required, roomTable } from './version-1.ts';

const ROWS_AT_ONCE = 200;
const PART_BYTES = 64 * 1024;
const FIRST_IMPORTED_SEQ = -(2 ** 30);
const NAMED_AUDIENCES = ['everyone', 'seated', 'gms'];
const WHISPER = 3;

interface Position {
  room: string;
  seq: number;
  place: number;
}

/** The columns that this migration reads and writes. */
type MigratedTables = {
  old_feed: Position & { id: string; audience: string; kind: string; entry: string };
  feed: Position & {
    id: string;
    audience: number;
    hearers: string | null;
    kind: string;
    starred: 0;
    words: string;
    entry: string;
  };
  whispers: Position & { seat: string; id: string };
  feed_spans: { room: string; session: number; scene: string; first: number; last: number };
  prep: { room: string; id: string; content: string };
  images: { room: string; id: string; bytes: Buffer; blob: string };
  image_uses: { room: string; image: string; holder: string };
  blob_parts: { room: string; blob: string; part: number; bytes: Buffer };
};
type Migrating = Kysely<Tables & MigratedTables>;

const withPicture = z.object({ picture: z.optional(z.nullable(z.string())) });
const oldEntry = z.object({ session: z.int(), scene: z.nullable(z.string()), body: withPicture });
const oldAudience = z.union([z.string(), z.object({ seats: z.array(z.string()) })]);

async function createFeed(db: Database): Promise<void> {
  await db.schema.alterTable('feed').renameTo('old_feed').execute();
  await db.schema.dropIndex('feed_scene').execute();
  await db.schema.dropIndex('feed_endings').execute();
  await roomTable(db, 'feed')
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('audience', 'smallint', required)
    .addColumn('hearers', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('starred', 'smallint', required)
    .addColumn('words', 'text', required)
    .addColumn('entry', 'text', required)
    .addPrimaryKeyConstraint('feed_by_audience', ['room', 'audience', 'seq', 'place'])
    .addUniqueConstraint('feed_by_id', ['room', 'id'])
    .execute();
  // Each index costs a page for every entry that it holds, and only this kind is looked up.
  await db.schema
    .createIndex('feed_endings')
    .on('feed')
    .columns(['room', 'audience', 'seq', 'place'])
    .where(sql.ref('kind'), '=', 'scene.ended')
    .execute();
  await roomTable(db, 'whispers')
    .addColumn('seat', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('id', 'text', required)
    .addPrimaryKeyConstraint('whispers_key', ['room', 'seat', 'seq', 'place'])
    .execute();
  await roomTable(db, 'feed_spans')
    .addColumn('session', 'bigint', required)
    .addColumn('scene', 'text', required)
    .addColumn('first', 'integer', required)
    .addColumn('last', 'integer', required)
    .addPrimaryKeyConstraint('feed_spans_key', ['room', 'session', 'scene'])
    .execute();
}

async function createPictures(db: Database, { blobType }: Engine): Promise<void> {
  await roomTable(db, 'image_uses')
    .addColumn('image', 'text', required)
    .addColumn('holder', 'text', required)
    .addPrimaryKeyConstraint('image_uses_key', ['room', 'image', 'holder'])
    .addUniqueConstraint('image_uses_by_holder', ['room', 'holder', 'image'])
    .execute();
  await roomTable(db, 'blob_parts')
    .addColumn('blob', 'text', required)
    .addColumn('part', 'integer', required)
    .addColumn('bytes', blobType, required)
    .addPrimaryKeyConstraint('blob_parts_key', ['room', 'blob', 'part'])
    .execute();
  await roomTable(db, 'loose_blobs')
    .addColumn('blob', 'text', required)
    .addColumn('since', 'bigint', required)
    .addPrimaryKeyConstraint('loose_blobs_key', ['room', 'blob'])
    .execute();
}

/** It starts empty. A room's old steps move here when the room is first opened. */
async function createUndoSteps(db: Database): Promise<void> {
  await roomTable(db, 'undo_steps')
    .addColumn('slot', 'integer', required)
    .addColumn('step', 'text', required)
    .addPrimaryKeyConstraint('undo_steps_key', ['room', 'slot'])
    .execute();
}

async function createBoards(db: Database): Promise<void> {
  await roomTable(db, 'board_items')
    .addColumn('board', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('hidden', 'smallint', required)
    .addColumn('picture', 'text')
    .addColumn('item', 'text', required)
    .addPrimaryKeyConstraint('board_items_key', ['room', 'board', 'id'])
    .execute();
  await db.schema
    .createIndex('board_pictures')
    .on('board_items')
    .columns(['room', 'picture', 'board'])
    .where(sql.ref('picture'), 'is not', null)
    .execute();
  await roomTable(db, 'loose_boards')
    .addColumn('board', 'text', required)
    .addColumn('since', 'bigint', required)
    .addPrimaryKeyConstraint('loose_boards_key', ['room', 'board'])
    .execute();
  await db.schema.alterTable('log').addColumn('boards', 'text').execute();
}

async function createDiscord(db: Database): Promise<void> {
  await roomTable(db, 'discord_channels')
    .addColumn('webhook', 'text', required)
    .addColumn('progress', 'text', required)
    .addColumn('settled', 'integer', required)
    .addColumn('not_before', 'bigint', required)
    .addColumn('failures', 'integer', required)
    .addPrimaryKeyConstraint('discord_channels_key', ['room'])
    .execute();
  await roomTable(db, 'discord_ids')
    .addColumn('seat', 'text', required)
    .addColumn('id', 'text', required)
    .addPrimaryKeyConstraint('discord_ids_key', ['room', 'seat'])
    .execute();
}

/** In SQLite, small rows can live in their key's tree, which is one tree fewer for each roll. */
async function compactReceipts(db: Database): Promise<void> {
  await db.schema.alterTable('receipts').renameTo('old_receipts').execute();
  await roomTable(db, 'receipts')
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('seat', 'text', required)
    .addColumn('n', 'integer', required)
    .addColumn('record', 'text', required)
    .addPrimaryKeyConstraint('receipts_key', ['room', 'seq', 'place'])
    .addUniqueConstraint('receipts_chain', ['room', 'seat', 'n'])
    .modifyEnd(sql`without rowid`)
    .execute();
  await sql`insert into receipts select * from old_receipts`.execute(db);
  await db.schema.dropTable('old_receipts').execute();
}

async function noteUse(db: Migrating, use: MigratedTables['image_uses']): Promise<void> {
  const insert = db.insertInto('image_uses').values(use);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

async function moveEntries(db: Migrating, rows: MigratedTables['old_feed'][]): Promise<void> {
  const feed: MigratedTables['feed'][] = [];
  const spans = new Map<string, MigratedTables['feed_spans']>();
  for (const row of rows) {
    const { room, id } = row;
    // All that a room was imported with had `seq` 0.
    const [seq, place] = row.seq === 0 ? [FIRST_IMPORTED_SEQ + row.place, 0] : [row.seq, row.place];
    const audience = oldAudience.parse(JSON.parse(row.audience));
    const moved = { ...row, seq, place, starred: 0, words: '' } as const;
    if (typeof audience === 'string') {
      feed.push({ ...moved, audience: NAMED_AUDIENCES.indexOf(audience), hearers: null });
    } else {
      feed.push({ ...moved, audience: WHISPER, hearers: JSON.stringify(audience.seats) });
      const hearers = [...new Set(audience.seats)].map((seat) => ({ room, seat, seq, place, id }));
      await db.insertInto('whispers').values(hearers).execute();
    }

    const { session, scene, body } = oldEntry.parse(JSON.parse(row.entry));
    const key = `${room} ${session} ${scene}`;
    const first = spans.get(key)?.first ?? seq;
    spans.set(key, { room, session, scene: scene ?? '', first, last: seq });
    if (body.picture) await noteUse(db, { room, image: body.picture, holder: `feed:${id}` });
  }
  await db.insertInto('feed').values(feed).execute();
  await db
    .insertInto('feed_spans')
    .values([...spans.values()])
    .onConflict((conflict) =>
      conflict
        .columns(['room', 'session', 'scene'])
        .doUpdateSet((update) => ({ last: update.ref('excluded.last') })),
    )
    .execute();
}

async function moveFeed(db: Migrating): Promise<void> {
  let last: Position = { room: '', seq: 0, place: 0 };
  for (;;) {
    const rows = await db
      .selectFrom('old_feed')
      .select(['room', 'seq', 'place', 'id', 'audience', 'kind', 'entry'])
      .where(sql<boolean>`(room, seq, place) > (${last.room}, ${last.seq}, ${last.place})`)
      .orderBy('room')
      .orderBy('seq')
      .orderBy('place')
      .limit(ROWS_AT_ONCE)
      .execute();
    const newest = rows.at(-1);
    if (!newest) break;
    await moveEntries(db, rows);
    last = newest;
  }
  await db.schema.dropTable('old_feed').execute();
}

async function notePreparedPictures(db: Migrating): Promise<void> {
  for (const { room, id } of await db.selectFrom('prep').select(['room', 'id']).execute()) {
    const item = db.selectFrom('prep').where('room', '=', room).where('id', '=', id);
    const { content } = await item.select('content').executeTakeFirstOrThrow();
    const { picture } = withPicture.parse(JSON.parse(content));
    if (picture) await noteUse(db, { room, image: picture, holder: id });
  }
}

async function cutPicturesIntoParts(db: Migrating): Promise<void> {
  await db.schema
    .alterTable('images')
    .addColumn('blob', 'text', (blob) => blob.notNull().defaultTo(''))
    .execute();
  for (const { room, id } of await db.selectFrom('images').select(['room', 'id']).execute()) {
    const isThisOne = sql<boolean>`room = ${room} and id = ${id}`;
    const image = db.selectFrom('images').where(isThisOne);
    const { bytes } = await image.select('bytes').executeTakeFirstOrThrow();
    // Emptied first, so that the parts take its place in the file.
    const emptied = { blob: id, bytes: Buffer.from([0]) };
    await db.updateTable('images').set(emptied).where(isThisOne).execute();
    for (let part = 0; part * PART_BYTES < bytes.length; part++) {
      const copy = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
      await db.insertInto('blob_parts').values({ room, blob: id, part, bytes: copy }).execute();
    }
  }
  await db.schema.alterTable('images').dropColumn('bytes').execute();
}

/** Orders the feed by audience, notes where each picture is used, and keeps pictures in parts. */
export async function toVersion2(database: Database, engine: Engine): Promise<void> {
  await createFeed(database);
  await createPictures(database, engine);
  await createUndoSteps(database);
  await createDiscord(database);
  await createBoards(database);
  await database.schema.alterTable('log').addColumn('edited', 'text').execute();
  if (engine.blobType === 'blob') await compactReceipts(database);

  const db = database.withTables<MigratedTables>();
  await moveFeed(db);
  await notePreparedPictures(db);
  await cutPicturesIntoParts(db);
}
