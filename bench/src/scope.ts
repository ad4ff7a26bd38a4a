import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const openScopes = new Set<Scope>();

/** Owns the processes, sockets and folders of one measure, and frees them newest first. */
export class Scope {
  readonly #cleanUps: (() => unknown)[] = [];

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  tempFolder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'open-stakes-bench-'));
    this.defer(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  async close(): Promise<void> {
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()?.();
  }
}

export async function withScope<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
  const scope = new Scope();
  openScopes.add(scope);
  try {
    return await work(scope);
  } finally {
    await scope.close();
    openScopes.delete(scope);
  }
}

/** For a run that is cut short. */
export async function closeAllScopes(): Promise<void> {
  for (const scope of [...openScopes].reverse()) await scope.close();
}
