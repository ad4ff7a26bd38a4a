// @ts-check
// Holds the one connection to a SQLite file, and answers each request in turn. It is JavaScript so
// that it runs as it is on a thread of its own, where no loader compiles it.
import Libsql from 'libsql';
import { parentPort, workerData } from 'node:worker_threads';

/** @import { Reply, Request, Result, Statement } from './sqlite-thread.ts' */

const MOST_PREPARED = 500;
/** @type {Result} */
const NOTHING = { rows: [], changes: 0 };

/** @type {{ location: string }} */
const { location } = workerData;
const database = new Libsql(location);
/** @type {Map<string, { statement: Libsql.Statement, givesRows: boolean }>} */
const prepared = new Map();
/** @type {Map<number, Statement[]>} */
const earlierParts = new Map();
/**
 * Held here so that it is never collected, which would release it.
 * @type {Libsql.Database}
 */
let lock;

/** @param {string} sql */
function prepare(sql) {
  const known = prepared.get(sql);
  if (known) return known;
  if (prepared.size >= MOST_PREPARED) prepared.clear();
  const statement = database.prepare(sql);
  const made = { statement, givesRows: statement.reader };
  prepared.set(sql, made);
  return made;
}

/**
 * libsql aborts the whole process on a value that it cannot bind, such as a boolean.
 * @param {unknown} value
 */
function bindable(value) {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  throw new TypeError(`SQLite cannot bind a value of type ${typeof value}`);
}

/**
 * @param {Statement} request
 * @returns {Result}
 */
function run({ sql, parameters }) {
  const { statement, givesRows } = prepare(sql);
  const values = parameters.map(bindable);
  try {
    if (givesRows) return { rows: statement.all(values), changes: 0 };
    return { rows: [], changes: statement.run(values).changes };
  } catch (error) {
    // A statement that has failed reports that same failure when it is next used.
    prepared.delete(sql);
    throw error;
  }
}

/**
 * @param {Statement[]} statements
 * @returns {Result}
 */
function runBatch(statements) {
  run({ sql: 'begin immediate', parameters: [] });
  try {
    let changes = 0;
    for (const statement of statements) {
      const result = run(statement);
      if (result.changes < (statement.leastChanges ?? 0)) return NOTHING;
      changes += result.changes;
    }
    run({ sql: 'commit', parameters: [] });
    return { rows: [], changes };
  } finally {
    if (database.inTransaction) database.exec('rollback');
  }
}

/** @param {{ id: number, statements: Statement[] }} request */
function withEarlierParts({ id, statements }) {
  return earlierParts.get(id)?.concat(statements) ?? statements;
}

/**
 * @param {Request} request
 * @returns {Result}
 */
function perform(request) {
  switch (request.type) {
    case 'statement':
      return run(request.statement);
    case 'part':
      earlierParts.set(request.id, withEarlierParts(request));
      return NOTHING;
    case 'batch':
      return runBatch(withEarlierParts(request));
    case 'script':
      database.exec(request.sql);
      return NOTHING;
    case 'lock':
      lock = new Libsql(request.path);
      lock.exec('pragma journal_mode = off; begin exclusive');
      return NOTHING;
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return error instanceof Error && 'code' in error ? String(error.code) : null;
}

/**
 * When the write-ahead log cannot grow, a checkpoint lets it be written again from its start.
 * @param {Request} request
 */
function performEvenIfFull(request) {
  const canRetry = !database.inTransaction;
  try {
    return perform(request);
  } catch (error) {
    if (!canRetry || codeOf(error) !== 'SQLITE_FULL') throw error;
    run({ sql: 'pragma wal_checkpoint(passive)', parameters: [] });
    return perform(request);
  }
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function replyTo(request) {
  try {
    return performEvenIfFull(request);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { failure: { message, code: codeOf(error) } };
  } finally {
    if (request.type === 'batch') earlierParts.delete(request.id);
  }
}

parentPort?.on('message', (/** @type {Request} */ request) => {
  parentPort?.postMessage(replyTo(request));
});
parentPort?.postMessage(NOTHING);
