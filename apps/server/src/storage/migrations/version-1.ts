import { sql, type ColumnDefinitionBuilder } from 'kysely';
import type { Database, Engine } from '../tables.ts';

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

export function roomTable(db: Database, name: string) {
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

export async function toVersion1(db: Database, engine: Engine): Promise<void> {
  await createRooms(db);
  await createFeed(db);
  await createDice(db);
  await createPrep(db, engine);
}
