import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from './index.ts';

/** Tests whose server serves a copy of a built web app, at `env.WEB_ROOT`, which they can change. */
export function servingCopyOf(build: string) {
  return test.extend({
    scriptedDice: true,
    env: async ({ browserName }, use) => {
      const webRoot = mkdtempSync(join(tmpdir(), `open-stakes-${browserName}-`));
      cpSync(build, webRoot, { recursive: true });
      await use({ WEB_ROOT: webRoot });
      rmSync(webRoot, { recursive: true });
    },
  });
}
