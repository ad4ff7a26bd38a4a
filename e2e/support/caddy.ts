import { expect } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../../scripts/lib/project.js';
import { freePort } from './server.ts';

export const hasCaddy = spawnSync('caddy', ['version']).status === 0;

/** The shipped Caddyfile, under options that keep Caddy on loopback and to its own authority. */
const configuration = (port: number) => `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
  https_port ${port}
}
import "${inRoot('deploy/Caddyfile')}"
`;

export async function startCaddy(domain: string, upstream: string) {
  const folder = mkdtempSync(join(tmpdir(), 'open-stakes-caddy-'));
  const port = await freePort();
  const file = join(folder, 'Caddyfile');
  writeFileSync(file, configuration(port));
  const homes = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { PATH: process.env.PATH, ...homes, HTTPS_DOMAIN: domain, UPSTREAM: upstream };

  // Checked before it runs, since a change to the Caddyfile could otherwise reach beyond this machine.
  const adapted = spawnSync('caddy', ['adapt', '--config', file], { env, encoding: 'utf8' });
  expect(adapted.status, adapted.stderr).toBe(0);
  const { http, tls, pki } = JSON.parse(adapted.stdout).apps;
  expect(Object.values(http.servers).flatMap(({ listen }) => listen)).toEqual([
    `127.0.0.1:${port}`,
  ]);
  expect(tls.automation.policies.flatMap(({ issuers }) => issuers)).toEqual([
    { module: 'internal' },
  ]);
  expect(pki.certificate_authorities.local.install_trust).toBe(false);

  const caddy = spawn('caddy', ['run', '--config', file], { env });
  const exited = once(caddy, 'exit');
  let output = '';
  caddy.stderr.on('data', (chunk) => (output += chunk));

  /** Trusts only Caddy's own root, so an answer proves that the certificate is for the domain. */
  function statusOf(path: string): Promise<number> {
    return new Promise((resolve, reject) => {
      const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
      const target = {
        host: '127.0.0.1',
        port,
        path,
        servername: domain,
        headers: { host: domain },
      };
      const request = get({ ...target, ca, agent: false }, (answer) =>
        resolve(answer.resume().statusCode),
      );
      request.on('error', reject);
    });
  }

  async function stop() {
    caddy.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await expect.poll(() => statusOf('/readyz').catch(() => output)).toBe(200);
  } catch (error) {
    await stop();
    throw error;
  }
  return { port, statusOf, stop };
}
