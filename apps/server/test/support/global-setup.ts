import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { bundleServer } from '../../../../scripts/build/server.js';
import { inRoot } from '../../../../scripts/lib/project.js';
import { hasPostgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    cliFolder: string;
    postgresPort: number;
  }
}

/** Makes what all the server's tests share: one bundle of the CLI, and one PostgreSQL. */
export async function setup(project: TestProject) {
  // Below node_modules, the bundle finds the native packages that it leaves out.
  mkdirSync(inRoot('node_modules/.cache'), { recursive: true });
  const cliFolder = mkdtempSync(inRoot('node_modules/.cache/cli-'));
  await bundleServer(cliFolder);
  project.provide('cliFolder', cliFolder);

  const postgres = hasPostgres ? await startPostgres() : null;
  if (postgres) project.provide('postgresPort', postgres.port);
  else console.warn('SKIPPED: the tests on PostgreSQL, because it is not installed.');

  return async () => {
    rmSync(cliFolder, { recursive: true, force: true });
    await postgres?.stop();
  };
}
