import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database, Tables } from './tables.ts';

const MOST_ROWS = 32;

type Row = Record<string, string | number | null>;

/**
 * Inserts many rows with few statements. The SQL depends only on the number of rows, so it is
 * compiled once for each. All rows must list their columns in the same order.
 */
function bulkInsert<Input extends Row, Output>(build: (rows: Input[]) => Compilable<Output>) {
  const compiled = new Map<number, CompiledQuery<Output>>();

  return async (transaction: Database, rows: Input[]): Promise<QueryResult<Output>[]> => {
    const results: QueryResult<Output>[] = [];
    for (let start = 0; start < rows.length; start += MOST_ROWS) {
      const chunk = rows.slice(start, start + MOST_ROWS);
      const query = compiled.get(chunk.length) ?? build(chunk).compile();
      compiled.set(chunk.length, query);
      const parameters = chunk.flatMap((row) => Object.values(row));
      results.push(await transaction.executeQuery<Output>({ ...query, parameters }));
    }
    return results;
  };
}

/** Inserts log rows of different rooms, and gives the rooms whose row did not conflict. */
function logInsert(db: Database) {
  const unlessTaken = (rows: Tables['log'][]) =>
    db
      .insertInto('log')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing());
  const counting = bulkInsert(unlessTaken);
  const naming = bulkInsert((rows: Tables['log'][]) => unlessTaken(rows).returning('room'));

  return async (transaction: Database, rows: Tables['log'][]): Promise<string[]> => {
    // Most commits hold one step, and `returning` would add half to the time of its inserts.
    if (rows.length === 1) {
      const [result] = await counting(transaction, rows);
      return result?.numAffectedRows === 1n ? rows.map(({ room }) => room) : [];
    }
    const results = await naming(transaction, rows);
    return results.flatMap((result) => result.rows.map(({ room }) => room));
  };
}

/** The statements that nearly every command needs. */
export function createInserts(db: Database) {
  return {
    log: logInsert(db),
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
