import { axeFindings } from './support/accessibility.ts';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, expect, test, type Person } from './support/index.ts';

test.use({ ownServer: true });

/** Enough dice that a false receipt cannot fit by luck. */
const FORMULA = '12d20';

function verify(file: string, input?: string) {
  return spawnSync(process.execPath, [CLI, 'verify', file], { input, encoding: 'utf8' });
}

const otherFace = (face: number) => (face % 20) + 1;

test('every roll opens to its receipt, and the room’s dice can be checked, also offline', async ({
  table,
}) => {
  const ana = await table.bot('Ana');
  await ana.send({ type: 'talk.roll', formula: FORMULA });
  const spectator = await table.spectator({ phone: true });
  await ana.send({ type: 'talk.roll', formula: '60d6' });

  await expect(spectator.entries(FORMULA).getByRole('button')).toHaveText(/^\s*Recomputed/);
  await spectator.entries('60d6').getByRole('button', { name: 'Verified' }).click();
  const receipt = spectator.getByRole('dialog', { name: 'Receipt' });
  await expect(receipt).toContainText(ana.room.feed.at(-1).receipt.seed);
  await expect(receipt.getByRole('heading', { name: 'What it does not' })).toBeVisible();

  await spectator.button('Check all the dice').click();
  const page = spectator.getByRole('dialog', { name: 'The dice of this room' });
  await expect(page).toContainText(/72 dice again, from\s+2 receipts/);
  const ones = ana.room.feed.at(-1).receipt.dice.filter(({ face }) => face === 1).length;
  const rowOfOnes = page.getByRole('region', { name: 'd6' }).getByRole('row').nth(1);
  await expect(rowOfOnes.getByRole('cell')).toHaveText(['10.0', new RegExp(`\\b${ones}$`), '3–18']);
  await expect(page.getByRole('region', { name: 'd20' })).toContainText('Too few rolls to tell');
  expect(await axeFindings(spectator)).toEqual([]);

  const downloading = spectator.waitForEvent('download');
  await spectator.button('Download the receipts').click();
  const file = await (await downloading).path();
  expect(verify(file)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^OK: 2 rec/) });

  const [, second] = readFileSync(file, 'utf8').split('\n');
  expect(verify('-', second)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Bad receipt 1 of seat "${ana.seat}", line 1.`),
  });
  expect(verify(`${file}.missing`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a restored backup is reported as a reseed, and raises no warning', async ({
  table,
  server,
}, testInfo) => {
  const ana = await table.bot('Ana');
  const spectator = await table.spectator();
  const backup = testInfo.outputPath('backup.db');
  await ana.send({ type: 'talk.roll', formula: '1d4' });
  spawnSync(process.execPath, [CLI, 'backup', backup], { env: { DATA_DIR: server.dataDir } });
  await ana.send({ type: 'talk.roll', formula: '1d6' });
  await expect(spectator.entries('d6')).toHaveCount(1);

  await server.kill();
  rmSync(server.dataDir, { recursive: true });
  cpSync(backup, join(server.dataDir, 'open-stakes.db'));
  await server.start();
  await expect(spectator.getByText('The server replaced a sealed dice seed')).toBeVisible();

  await spectator.button('Menu').click();
  await spectator.button('Check the dice').click();
  await expect(spectator.getByRole('dialog')).toContainText(/Every receipt checks out.*2 reseeds/s);
  const exported = await (await (await table.gmBot()).client.request('export')).text();
  expect(verify('-', exported)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Reseed in place of receipt 1 of seat "${ana.seat}"`),
  });
});

interface Lie {
  warning: string;
  /** Changes a command before the server sees it. */
  command?: (envelope) => void;
  /** Changes the update that carries a roll before the browser sees it. */
  update?: (update, roll) => void;
}

const LIES: Record<string, Lie> = {
  'shows another face': {
    warning: 'The faces shown are not those of the receipt',
    update: (_, { body }) => (body.dice[0].face = otherFace(body.dice[0].face)),
  },
  'alters a face in the receipt too': {
    warning: 'but the seed and nonce give',
    update: (_, { body, receipt }) => {
      body.dice[0].face = receipt.dice[0].face = otherFace(body.dice[0].face);
    },
  },
  'opens another seed': {
    warning: 'does not match its commitment',
    update: (_, { receipt }) => (receipt.seed = 'f'.repeat(64)),
  },
  'rolls with a nonce of its own': {
    warning: 'a nonce that you did not send',
    command: ({ dice }) => (dice.nonce = 'f'.repeat(32)),
  },
  'skips a receipt': {
    warning: 'was never shown',
    update: (update) => delete update.entries,
  },
};

/** Rewrites a Socket.IO event frame, such as `42["message",{…}]`. */
function rewritten(frame: string | Buffer, change: (payload) => void): string | Buffer {
  const [, head, json] = /^(42\d*)(\[.*)$/s.exec(String(frame)) ?? [];
  if (!json) return frame;
  const event = JSON.parse(json);
  if (event[1]) change(event[1]);
  return head + JSON.stringify(event);
}

async function standBetween(person: Person, lie: () => Lie) {
  await person.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage((frame) => {
      server.send(rewritten(frame, (envelope) => envelope.dice && lie().command?.(envelope)));
    });
    server.onMessage((frame) => {
      const told = rewritten(frame, (message) => {
        const roll = message.entries?.find(({ receipt }) => receipt);
        if (roll) lie().update?.(message, roll);
      });
      browser.send(told);
    });
  });
}

test('a dishonest server is caught by the browser', async ({ table, problems }) => {
  problems.allow(/^visitor.*Dice warning/);
  const links = await table.links();
  const witness = await table.botAt(links.spectator);
  const roller = await table.visitor();
  const warning = roller.getByRole('alert').filter({ hasText: /^\s*Dice warning/ });
  let told: Lie;
  await standBetween(roller, () => told);

  for (const [name, lie] of Object.entries(LIES)) {
    await test.step(`when it ${name}`, async () => {
      told = lie;
      await roller.goto('about:blank');
      await roller.goto(links.gm);
      await expect(roller.feed).toBeVisible();
      await expect(warning).toHaveCount(0);

      await roller.say(`/r ${FORMULA}`);
      await expect(warning).toContainText(lie.warning);
      const failed = roller.feed.getByRole('button', { name: 'Failed' });
      await expect(failed).toHaveCount(name === 'skips a receipt' ? 0 : 1);
    });
  }

  await roller.button('Check the dice').click();
  await expect(roller.getByRole('dialog')).toContainText('These dice do not check out');
  await witness.until(({ feed }) => feed.filter(({ receipt }) => receipt).length === 5);
  expect(witness.client.state.alarms).toEqual([]);
});
