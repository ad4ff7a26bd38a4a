import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../scripts/lib/project.js';
import { expect } from './support/index.ts';
import { servingCopyOf } from './support/web-copy.ts';

const test = servingCopyOf(inRoot('dist/web'));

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
