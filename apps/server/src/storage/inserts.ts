import type { Compilable, CompiledQuery } from 'kysely';
import type { Database, Tables } from './tables.ts';

const MOST_ROWS = 32;

type Row = Record<string, string | number | null>;

/**
 * Inserts many rows with few statements. The SQL depends only on the number of rows, so it is
 * compiled once for each. All rows must list their columns in the same order.
 */
function bulkInsert<Input extends Row, Output>(build: (rows: Input[]) => Compilable<Output>) {
  const compiled = new Map<number, CompiledQuery<Output>>();

  return async (transaction: Database, rows: Input[]): Promise<Output[]> => {
    const results: Output[] = [];
    for (let start = 0; start < rows.length; start += MOST_ROWS) {
      const chunk = rows.slice(start, start + MOST_ROWS);
      const query = compiled.get(chunk.length) ?? build(chunk).compile();
      compiled.set(chunk.length, query);
      const parameters = chunk.flatMap((row) => Object.values(row));
      const result = await transaction.executeQuery<Output>({ ...query, parameters });
      results.push(...result.rows);
    }
    return results;
  };
}

/** The statements that nearly every command needs. */
export function createInserts(db: Database) {
  return {
    log: bulkInsert((rows: Tables['log'][]) =>
      db
        .insertInto('log')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning('room'),
    ),
    feed: bulkInsert((rows: Tables['feed'][]) => db.insertInto('feed').values(rows)),
    receipts: bulkInsert((rows: Tables['receipts'][]) => db.insertInto('receipts').values(rows)),
    seeds: bulkInsert((rows: Tables['seeds'][]) =>
      db
        .insertInto('seeds')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'seat'])
            .doUpdateSet((update) => ({ seed: update.ref('excluded.seed') })),
        ),
    ),
  };
}
export type Inserts = ReturnType<typeof createInserts>;
