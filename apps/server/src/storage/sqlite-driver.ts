import {
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import * as z from 'zod/mini';
import type { Request, Result, SqliteThread, Statement } from './sqlite-thread.ts';
import type { Database, Tables } from './tables.ts';

/** Sending text to the thread copies it, which holds the event loop. */
const CHARACTERS_AT_ONCE = 500_000;

/** The query decides the type of its rows, as with any of Kysely's drivers. */
const rowsOfQuery = z.custom<never[]>();

function inParts(statements: readonly Statement[]): Statement[][] {
  const parts: Statement[][] = [];
  let characters = Infinity;
  for (const statement of statements) {
    if (characters > CHARACTERS_AT_ONCE) {
      parts.push([]);
      characters = 0;
    }
    parts.at(-1)?.push(statement);
    for (const value of statement.parameters) {
      if (typeof value === 'string') characters += value.length;
    }
  }
  return parts;
}

/** Gives blobs as Buffers, as PostgreSQL's driver does. */
function withBuffers(row: unknown): unknown {
  if (typeof row !== 'object' || row === null || !('bytes' in row)) return row;
  return row.bytes instanceof ArrayBuffer ? { ...row, bytes: Buffer.from(row.bytes) } : row;
}

class Connection implements DatabaseConnection {
  readonly #driver: SqliteDriver;

  constructor(driver: SqliteDriver) {
    this.#driver = driver;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const request = { type: 'statement', statement: { sql, parameters } } as const;
    const { rows, changes } = await this.#driver.send(request, this);
    return { rows: rowsOfQuery.parse(rows.map(withBuffers)), numAffectedRows: BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('Long reads are made in slices, not streamed');
  }
}

/**
 * Fits Kysely to the one connection. Statements go to its thread at once, without waiting for each
 * other's results, unless someone else's transaction is open.
 */
export class SqliteDriver implements Driver {
  readonly db: Database = new Kysely<Tables>({
    dialect: {
      createDriver: () => this,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  readonly #thread: SqliteThread;
  #transaction: { owner: DatabaseConnection; ended: Promise<void> } | null = null;
  #announceEnd: (() => void) | null = null;
  #batches = 0;

  constructor(thread: SqliteThread) {
    this.#thread = thread;
  }

  async send(request: Request, sender?: DatabaseConnection): Promise<Result> {
    while (this.#transaction && this.#transaction.owner !== sender) await this.#transaction.ended;
    return this.#thread.send(request);
  }

  /** Runs statements as one transaction. A large one, such as a whole library, is sent in parts. */
  async batch(statements: readonly Statement[]): Promise<Result> {
    const id = this.#batches++;
    const parts = inParts(statements);
    const last = parts.pop() ?? [];
    for (const part of parts) await this.#thread.send({ type: 'part', id, statements: part });
    return this.send({ type: 'batch', id, statements: last });
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve(new Connection(this));
  }

  async beginTransaction(owner: DatabaseConnection): Promise<void> {
    while (this.#transaction) await this.#transaction.ended;
    this.#transaction = { owner, ended: new Promise((resolve) => (this.#announceEnd = resolve)) };
    await this.#thread.script('begin');
  }

  commitTransaction(): Promise<void> {
    return this.#thread.script('commit');
  }

  /** After some failures SQLite has rolled back already, and its complaint would hide the cause. */
  rollbackTransaction(): Promise<void> {
    return this.#thread.script('rollback').catch(() => undefined);
  }

  releaseConnection(connection: DatabaseConnection): Promise<void> {
    if (this.#transaction?.owner === connection) {
      this.#transaction = null;
      this.#announceEnd?.();
    }
    return Promise.resolve();
  }

  destroy(): Promise<void> {
    return this.#thread.close();
  }
}
