import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { codeOf, HostError, messageOf } from '../problems.ts';

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
  /** In a batch: if the statement changes fewer rows, the whole batch is rolled back. */
  leastChanges?: number;
}

export type Request =
  | { type: 'statement'; statement: Statement }
  /** The thread keeps these until the batch with this id comes, and runs them first. */
  | { type: 'part'; id: number; statements: Statement[] }
  /** One transaction. Its result has no changes if it was rolled back. */
  | { type: 'batch'; id: number; statements: Statement[] }
  | { type: 'script'; sql: string }
  /** Locks another file for as long as the thread lives. */
  | { type: 'lock'; path: string };

export interface Result {
  rows: unknown[];
  changes: number;
}

export type Reply = Result | { failure: { message: string; code: string | null } };

const NO_BUILD = ['MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'];

function explain(error: unknown): unknown {
  if (!NO_BUILD.includes(codeOf(error) ?? '')) return error;
  return new HostError(
    `SQLite's driver, libsql, cannot be loaded (${messageOf(error).split('\n')[0]}). On Windows ` +
      'it needs the Visual C++ runtime. Where it has no build, as on Windows for Arm, use ' +
      'PostgreSQL with DATABASE_URL.',
  );
}

/** A connection to a SQLite file on a thread of its own, so that no room waits for the disk. */
export class SqliteThread {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #closed = false;

  /** A connection that is read-only cannot checkpoint either, so it is safe beside the server's. */
  static async open(path: string, { readOnly = false } = {}): Promise<SqliteThread> {
    const location = readOnly ? `${pathToFileURL(path).href}?mode=ro` : path;
    const script = new URL('sqlite-worker.js', import.meta.url);
    const worker = new Worker(script, { workerData: { location }, execArgv: [] });
    try {
      await once(worker, 'message');
    } catch (error) {
      throw explain(error);
    }
    return new SqliteThread(worker);
  }

  /** Nothing listens for the worker's errors: without its store, the process had better restart. */
  private constructor(worker: Worker) {
    this.#worker = worker;
    worker.on('message', (reply: Reply) => this.#waiting.shift()?.(reply));
  }

  send(request: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The database is closed');
      this.#worker.postMessage(request);
      this.#waiting.push((reply) => {
        if (!('failure' in reply)) return resolve(reply);
        reject(Object.assign(new Error(reply.failure.message), { code: reply.failure.code }));
      });
    });
  }

  async script(sql: string): Promise<void> {
    await this.send({ type: 'script', sql });
  }

  /** Waits for what was sent before. Ending the thread is what releases the file. */
  async close(): Promise<void> {
    if (this.#closed) return;
    const answered = this.script('');
    this.#closed = true;
    await answered.catch(() => null);
    await this.#worker.terminate();
  }
}
