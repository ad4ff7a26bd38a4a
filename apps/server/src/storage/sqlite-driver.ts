import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

const MOST_STATEMENTS = 500;

/** libsql aborts the whole process on a value that it cannot bind, such as a boolean. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    const plain = value === null || typeof value === 'string' || typeof value === 'number';
    if (!plain && !Buffer.isBuffer(value)) {
      throw new TypeError(`SQLite cannot bind a value of type ${typeof value}`);
    }
  }
  return parameters;
}

/** Gives blobs as Buffers, as PostgreSQL's driver does. */
function withBuffers(row: unknown): unknown {
  if (typeof row !== 'object' || row === null || !('bytes' in row)) return row;
  return row.bytes instanceof ArrayBuffer ? { ...row, bytes: Buffer.from(row.bytes) } : row;
}

/** Fits libsql to Kysely, and prepares each statement only once. */
export function cachingDatabase(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const statement = database.prepare(sql);

    function guarded<Result>(execute: (parameters: readonly unknown[]) => Result) {
      return (parameters: readonly unknown[]) => {
        try {
          return execute(bindable(parameters));
        } catch (error) {
          // A statement that has failed reports that same failure when it is next used.
          statements.delete(sql);
          throw error;
        }
      };
    }

    return {
      reader: statement.reader,
      all: guarded((parameters) => statement.all(parameters).map(withBuffers)),
      run: guarded((parameters) => statement.run(parameters)),
      iterate: guarded((parameters) => statement.all(parameters).map(withBuffers).values()),
    };
  }

  return {
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      const known = statements.get(sql);
      if (known) return known;
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      const statement = prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
    close() {
      statements.clear();
      database.close();
    },
  };
}
