import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { HostError } from '../problems.ts';
import type { Database, Engine } from './tables.ts';

type Migration = (db: Database, engine: Engine) => Promise<void>;

const required = (column: ColumnDefinitionBuilder) => column.notNull();

function roomTable(db: Database, name: string) {
  return db.schema
    .createTable(name)
    .addColumn('room', 'text', (room) => room.notNull().references('rooms.id').onDelete('cascade'));
}

async function createRooms(db: Database): Promise<void> {
  await db.schema
    .createTable('rooms')
    .addColumn('id', 'text', (id) => id.primaryKey())
    .addColumn('hidden', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('used_at', 'bigint', required)
    .execute();
  await roomTable(db, 'snapshots')
    .addColumn('seq', 'integer', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('snapshots_key', ['room'])
    .execute();
  await roomTable(db, 'log')
    .addColumn('seq', 'integer', required)
    .addColumn('command_id', 'text')
    .addColumn('seat', 'text')
    .addColumn('created', 'text')
    .addColumn('change', 'text', required)
    .addColumn('markings', 'text')
    .addPrimaryKeyConstraint('log_key', ['room', 'seq'])
    .addUniqueConstraint('log_command', ['room', 'command_id'])
    .execute();
}

async function createFeed(db: Database): Promise<void> {
  await roomTable(db, 'feed')
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('audience', 'text', required)
    .addColumn('scene', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('entry', 'text', required)
    .addPrimaryKeyConstraint('feed_key', ['room', 'seq', 'place'])
    .addUniqueConstraint('feed_id', ['room', 'id'])
    .execute();
  const index = (name: string) => db.schema.createIndex(name).on('feed');
  await index('feed_scene').columns(['room', 'scene', 'seq', 'place']).execute();
  // Each index costs a page for every entry that it holds, and only this kind is looked up.
  await index('feed_endings')
    .columns(['room', 'seq', 'place'])
    .where(sql.ref('kind'), '=', 'scene.ended')
    .execute();
}

async function createDice(db: Database): Promise<void> {
  await roomTable(db, 'receipts')
    .addColumn('seq', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('seat', 'text', required)
    .addColumn('n', 'integer', required)
    .addColumn('record', 'text', required)
    .addPrimaryKeyConstraint('receipts_key', ['room', 'seq', 'place'])
    .addUniqueConstraint('receipts_chain', ['room', 'seat', 'n'])
    .execute();
  await roomTable(db, 'seeds')
    .addColumn('seat', 'text', required)
    .addColumn('seed', 'text', required)
    .addPrimaryKeyConstraint('seeds_key', ['room', 'seat'])
    .execute();
}

async function createPrep(db: Database, { blobType }: Engine): Promise<void> {
  await roomTable(db, 'prep')
    .addColumn('id', 'text', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('prep_key', ['room', 'id'])
    .execute();
  await roomTable(db, 'images')
    .addColumn('id', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('uploader', 'text', required)
    .addColumn('revealed', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('bytes', blobType, required)
    .addPrimaryKeyConstraint('images_key', ['room', 'id'])
    .execute();
}

/** Migration `i` leads from version `i` to version `i + 1`. A released one is never changed. */
const MIGRATIONS: Migration[] = [
  async (db, engine) => {
    await createRooms(db);
    await createFeed(db);
    await createDice(db);
    await createPrep(db, engine);
  },
];

export const SCHEMA_VERSION = MIGRATIONS.length;

async function storedVersion(db: Database): Promise<number> {
  await db.schema
    .createTable('store')
    .ifNotExists()
    .addColumn('version', 'integer', required)
    .addColumn('probe', 'text', required)
    .execute();
  const row = await db.selectFrom('store').select('version').executeTakeFirst();
  if (!row) await db.insertInto('store').values({ version: 0, probe: '' }).execute();
  return row?.version ?? 0;
}

/** Brings the schema up to date, wholly or not at all. Nodes that start together take turns. */
export async function migrate(engine: Engine): Promise<void> {
  await engine.db.transaction().execute(async (db) => {
    await engine.lockSchema(db);
    const version = await storedVersion(db);
    if (version === SCHEMA_VERSION) return;
    if (version > SCHEMA_VERSION) {
      throw new HostError(
        `The data is from a newer version of Open Stakes (schema ${version}, and this one reads ` +
          `up to ${SCHEMA_VERSION}). It has not been touched: upgrade the server.`,
      );
    }
    for (const migration of MIGRATIONS.slice(version)) await migration(db, engine);
    await db.updateTable('store').set({ version: SCHEMA_VERSION }).execute();
  });
}
