import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from './postgres.ts';
import { scratchFolder } from './process.ts';

const CONFIGURATION = new URL('../../../../deploy/nginx.conf', import.meta.url);
const programs = folderWith('nginx', ['/usr/sbin']);

export const hasNginx = programs !== null;
if (!hasNginx) console.warn('SKIPPED: the tests behind nginx, because it is not installed.');

/** The shipped configuration, with only its addresses and folder changed, unless told to block. */
export async function startNginx(port: number, nodePorts: number[], blockWebSocket: boolean) {
  const folder = scratchFolder();
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  let configuration = readFileSync(CONFIGURATION, 'utf8')
    .replaceAll('/tmp/', `${folder}/`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace(/node(\d):3000/g, (_node, number) => `127.0.0.1:${nodePorts[number - 1]}`);
  if (blockWebSocket) {
    configuration = configuration.replace('location / {', '$& if ($http_upgrade) { return 403; }');
  }
  const file = join(folder, 'nginx.conf');
  writeFileSync(file, configuration);

  const args = ['-c', file, '-e', 'stderr', '-g', 'daemon off;'];
  const nginx = spawn(join(programs ?? '', 'nginx'), args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(nginx, 'exit');
  let stderr = '';
  nginx.stderr.on('data', (chunk) => (stderr += chunk));
  onTestFinished(() => {
    nginx.kill();
    return exited;
  });

  const health = () =>
    fetch(`http://127.0.0.1:${port}/healthz`).then(
      ({ status }) => status,
      () => stderr,
    );
  await expect.poll(health, { timeout: 30_000 }).toBe(200);
}
