import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../../src/storage/tables.ts';

/** Every row of every table that belongs to rooms. */
export async function allRows(db: Database) {
  const tables = await db.introspection.getTables();
  const names = tables.map(({ name }) => name).filter((name) => name !== 'store');
  const rows = names.map(async (name) => [name, await db.selectFrom(name).selectAll().execute()]);
  return Object.fromEntries(await Promise.all(rows));
}

/** Whether any file in a folder holds a text. */
export function folderHolds(folder: string, text: string): boolean {
  return readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text));
}
