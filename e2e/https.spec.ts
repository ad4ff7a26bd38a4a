import { hasCaddy, startCaddy } from './support/caddy.ts';
import { direct, expect, test } from './support/index.ts';
import { Table } from './support/table.ts';

const DOMAIN = 'stakes.example.test';

test.use({ env: { HTTPS_DOMAIN: DOMAIN, TRUST_PROXY: '1', METRICS: 'true' } });

test('behind the shipped Caddyfile, a table plays over HTTPS', async ({
  server,
  problems,
  playwright,
  launchOptions,
}) => {
  if (!hasCaddy) console.warn('SKIPPED: the test behind Caddy, because it is not installed.');
  test.skip(!hasCaddy, 'Caddy is not installed.');

  const caddy = await startCaddy(DOMAIN, new URL(direct(server.url)).host);
  const args = [`--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1:${caddy.port}`, '--no-proxy-server'];
  let browser;
  try {
    expect((await fetch(direct(`${server.url}metrics`))).status).toBe(200);
    for (const path of ['/metrics', '/Metrics/']) expect(await caddy.statusOf(path)).toBe(404);

    browser = await playwright.chromium.launch({ ...launchOptions, args });
    const table = new Table(browser, { url: `https://${DOMAIN}/`, rolls: server.rolls }, problems);
    const gm = await table.gm({ ignoreHTTPSErrors: true });
    const { player } = await table.links();
    expect(player).toContain(`https://${DOMAIN}/r/`);
    await expect(gm.getByRole('textbox', { name: 'Player link' })).toHaveValue(player);

    const ana = await table.player('Ana', { ignoreHTTPSErrors: true });
    await gm.button('Roll Stakes').click();
    await ana.button('Words').click();
    await ana.button('Roll').click();
    const outcome = /Clean success|Success with cost|Failure|Fumble/;
    for (const person of [gm, ana]) await expect(person.entries(outcome)).toHaveCount(1);
  } finally {
    await browser?.close();
    await caddy.stop();
  }
});
