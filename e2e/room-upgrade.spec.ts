import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../scripts/lib/project.js';
import { expect, test as base } from './support/index.ts';

/** A server with a copy of the web app of its own, which the test can then upgrade. */
const test = base.extend({
  scriptedDice: true,
  env: async ({ browserName }, use) => {
    const webRoot = mkdtempSync(join(tmpdir(), `open-stakes-${browserName}-`));
    cpSync(inRoot('dist/web'), webRoot, { recursive: true });
    await use({ WEB_ROOT: webRoot });
    rmSync(webRoot, { recursive: true });
  },
});

test('an open tab picks up an upgraded server and keeps its draft', async ({
  table,
  server,
  env,
}) => {
  const gm = await table.gm();
  const message = gm.getByRole('textbox', { name: 'Message' });
  await message.fill('Half a thought');

  await server.kill();
  const page = join(env.WEB_ROOT, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<body>', '<body data-upgraded>'));
  await server.start();

  await expect(gm.locator('body[data-upgraded]')).toBeAttached();
  await expect(message).toHaveValue('Half a thought');
});
