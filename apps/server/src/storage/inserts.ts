import { sql, type CompiledQuery } from 'kysely';
import type { Database, Tables } from './tables.ts';

const MOST_ROWS = 32;

type Row = Record<string, string | number | null>;

/**
 * Gives few statements for many rows. The SQL depends only on the number of rows, so it is compiled
 * once for each. All rows must list their columns in the same order.
 */
function bulkInsert<Input extends Row, Output>(
  build: (rows: Input[]) => { compile(): CompiledQuery<Output> },
) {
  const compiled = new Map<number, CompiledQuery<Output>>();

  return (rows: Input[]) => {
    const queries: (CompiledQuery<Output> & { rowCount: number })[] = [];
    for (let start = 0; start < rows.length; start += MOST_ROWS) {
      const chunk = rows.slice(start, start + MOST_ROWS);
      const query = compiled.get(chunk.length) ?? build(chunk).compile();
      compiled.set(chunk.length, query);
      const parameters = chunk.flatMap((row) => Object.values(row));
      queries.push({ ...query, parameters, rowCount: chunk.length });
    }
    return queries;
  };
}

/** The statements that many commands need. */
export function createInserts(db: Database) {
  const logUnlessTaken = (rows: Tables['log'][]) =>
    db
      .insertInto('log')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing());
  const isHidden = db
    .selectFrom('rooms')
    .select('hidden')
    .where(sql<boolean>`id = log.room`);

  return {
    log: bulkInsert(logUnlessTaken),
    /** Names the rooms whose row did not conflict. */
    logNamingRooms: bulkInsert((rows: Tables['log'][]) =>
      logUnlessTaken(rows).returning(['room', isHidden.as('hidden')]),
    ),
    feed: bulkInsert((rows: Tables['feed'][]) => db.insertInto('feed').values(rows)),
    whispers: bulkInsert((rows: Tables['whispers'][]) => db.insertInto('whispers').values(rows)),
    spans: bulkInsert((rows: Tables['feed_spans'][]) =>
      db
        .insertInto('feed_spans')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'session', 'scene'])
            .doUpdateSet((update) => ({ last: update.ref('excluded.last') }))
            .whereRef('feed_spans.last', '<', 'excluded.last'),
        ),
    ),
    imageUses: bulkInsert((rows: Tables['image_uses'][]) =>
      db
        .insertInto('image_uses')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing()),
    ),
    boardItems: bulkInsert((rows: Tables['board_items'][]) =>
      db
        .insertInto('board_items')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['room', 'board', 'id']).doUpdateSet((update) => ({
            seq: update.ref('excluded.seq'),
            hidden: update.ref('excluded.hidden'),
            picture: update.ref('excluded.picture'),
            item: update.ref('excluded.item'),
          })),
        ),
    ),
    receipts: bulkInsert((rows: Tables['receipts'][]) => db.insertInto('receipts').values(rows)),
    undoSteps: bulkInsert((rows: Tables['undo_steps'][]) =>
      db
        .insertInto('undo_steps')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'slot'])
            .doUpdateSet((update) => ({ step: update.ref('excluded.step') })),
        ),
    ),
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
