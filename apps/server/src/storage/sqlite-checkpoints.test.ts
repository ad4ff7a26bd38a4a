import Libsql from 'libsql';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Checkpoints } from './sqlite-checkpoints.ts';

test('the log starts afresh under constant writing, with the bulk copied in the background', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'open-stakes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'test.db');
  const database = new Libsql(path);
  database.exec('pragma journal_mode = wal; pragma wal_autocheckpoint = 0; create table t (x)');
  const write = (bytes) => database.exec(`insert into t values (zeroblob(${bytes}))`);
  const checkpoint = (mode) => database.prepare(`pragma wal_checkpoint(${mode})`).all()[0];

  write(1_000_000);
  let checkpoints;
  const copiedInBackground = await new Promise((resolve) => {
    checkpoints = new Checkpoints(path, async (mode) => {
      resolve(statSync(path).size);
      write(1);
      checkpoint(mode);
    });
    checkpoints.soon();
  });
  expect(copiedInBackground).toBeGreaterThan(1_000_000);
  write(1);
  expect(checkpoint('passive').log).toBe(1);

  await checkpoints.stop();
  expect(statSync(`${path}-wal`).size).toBe(0);
  database.close();
  checkpoints.release();
});
