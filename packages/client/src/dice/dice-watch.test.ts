import { commitmentOf, createRoller, totalOf } from '@open-stakes/rules';
import { cpSync, rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  DONE,
  isOnline,
  open,
  reaches,
  ROLL,
  rollsOf,
  say,
  setTable,
  verdicts,
} from '../testing/table.ts';

const OTHER_SEED = 'ab'.repeat(32);
const OTHER_NONCE = 'cd'.repeat(16);

/** A roll that holds together by itself, but from another seed or nonce. */
function rerolled(entry, changes) {
  const { seed, nonce } = { ...entry.receipt, ...changes };
  const roll = createRoller(seed, nonce);
  const dice = entry.receipt.dice.map(({ sides }) => ({ sides, face: roll(sides) }));
  const receipt = { ...entry.receipt, seed, nonce, dice, commitment: commitmentOf(seed) };
  const body = { ...entry.body, dice };
  return { ...entry, body: { ...body, total: totalOf(body) }, receipt };
}

function bumped(dice) {
  return dice.map(({ sides, face }) => ({ sides, face: (face % sides) + 1 }));
}

function withReceipt(entry, changes) {
  return { ...entry, receipt: { ...entry.receipt, ...changes } };
}

function withFaces(entry) {
  return { ...entry, body: { ...entry.body, dice: bumped(entry.body.dice) } };
}

/** Rolls twice while the watcher is away, and waits until it is back. */
async function rollUnseen(roller, watcher) {
  watcher.meddler.goOffline();
  await roller.send(ROLL);
  await roller.send(ROLL);
  watcher.meddler.goOnline();
  await reaches(watcher, isOnline);
}

/** Resolves once the client has judged the records that it next fetches. */
function audited(client): Promise<void> {
  return new Promise((resolve) => {
    client.meddler.read = (body) => {
      client.subscribe(() => resolve());
      return body;
    };
  });
}

describe('honest play raises no alarm', () => {
  test('a roll is verified by those who saw its commitment, and recomputed by latecomers', async () => {
    const { gm, links } = await setTable();
    const watcher = await open(links.spectator);
    await gm.send(ROLL);
    await gm.send(say('No dice here'));
    await watcher.until(() => rollsOf(watcher).length > 0);
    const latecomer = await open(links.spectator);

    expect([gm, watcher, latecomer].flatMap(verdicts)).toEqual([
      'verified',
      'verified',
      'recomputed',
    ]);
    expect(gm.verdictOf(gm.state.room.feed.at(-1))).toBeNull();
  });

  test('back from a gap, it fetches the receipts that it missed, however often that fails', async () => {
    const { gm, links } = await setTable();
    const watcher = await open(links.spectator);
    let judged;
    watcher.meddler.read = () => {
      judged = audited(watcher);
      throw new TypeError('fetch failed');
    };
    await rollUnseen(gm, watcher);
    await expect.poll(() => watcher.meddler.requests.length, { timeout: 60_000 }).toBe(2);
    await judged;

    expect(watcher.meddler.requests[1]).toContain(`receipts?seat=${gm.state.room.seat}&from=0`);
    expect(verdicts(watcher)).toEqual(['verified', 'recomputed']);
    expect(watcher.state.alarms).toEqual([]);
  });

  test('two devices on one seat roll at once, each with a nonce of its own', async () => {
    const { gm, links } = await setTable();
    const phone = await open(links.gm);
    const answers = await Promise.all([gm.send(ROLL), phone.send(ROLL)]);
    expect(answers.map(({ code }) => code).sort()).toEqual(['stale-dice', undefined]);
    expect([gm, phone].flatMap(verdicts)).toEqual(['verified', 'verified']);
  });

  test('a seat rolls and is removed during a gap', async () => {
    const { gm, links, seatLink } = await setTable();
    const [player, watcher] = await Promise.all([open(seatLink), open(links.spectator)]);
    watcher.meddler.goOffline();
    await player.send(ROLL);
    await gm.send({ type: 'seat.remove', seat: player.state.room.seat });
    watcher.meddler.goOnline();
    await reaches(watcher, isOnline);
    expect([gm, watcher].flatMap(verdicts)).toEqual(['verified', 'verified']);
    expect([gm, watcher].flatMap(({ state }) => state.alarms)).toEqual([]);
  });

  test('a restored backup rewinds the chain, and its reseed is accepted and reported', async () => {
    const { gm, dataDir, restart, server } = await setTable();
    const backup = `${dataDir}-backup`;
    onTestFinished(() => rmSync(backup, { recursive: true, force: true }));
    await gm.send(ROLL);
    await restart({ meanwhile: () => cpSync(dataDir, backup, { recursive: true }) });
    for (let roll = 0; roll < 3; roll++) await gm.send(ROLL);

    gm.meddler.goOffline();
    await restart({
      meanwhile() {
        rmSync(dataDir, { recursive: true });
        cpSync(backup, dataDir, { recursive: true });
      },
    });
    await server().store.db.deleteFrom('seeds').execute();
    gm.meddler.goOnline();
    await reaches(gm, ({ reseeds }) => reseeds.length === 2);

    expect(await gm.send(ROLL)).toMatchObject(DONE);
    expect(gm.state.reseeds).toContainEqual(expect.objectContaining({ n: 1, reseed: true }));
    expect(verdicts(gm)).toEqual(['verified', 'verified']);
    expect(gm.state.alarms).toEqual([]);
  });
});

describe('a dishonest server raises the alarm', () => {
  test.each([
    ['shows other faces than its receipt', 'face', withFaces],
    ['alters the total', 'face', (entry) => ({ ...entry, body: { ...entry.body, total: 99 } })],
    [
      'alters the faces in the receipt too',
      'face',
      (entry) => withReceipt(withFaces(entry), { dice: bumped(entry.body.dice) }),
    ],
    ['reveals another seed', 'seed', (entry) => withReceipt(entry, { seed: OTHER_SEED })],
    ['reveals what is no seed', 'seed', (entry) => withReceipt(entry, { seed: 'none' })],
    ['rolls with another seed', 'commitment', (entry) => rerolled(entry, { seed: OTHER_SEED })],
    ['rolls with another nonce', 'nonce', (entry) => rerolled(entry, { nonce: OTHER_NONCE })],
    ['skips a number', 'gap', (entry) => withReceipt(entry, { n: 1 })],
    ["uses a stranger's chain", 'commitment', (entry) => withReceipt(entry, { seat: 'other' })],
    ['withholds the receipt', 'gap', (entry) => ({ ...entry, receipt: undefined })],
  ])('when it %s', async (_lie, kind, alter) => {
    const { gm } = await setTable();
    gm.meddler.hear = (message) => ({ ...message, entries: message.entries?.map(alter) });
    await gm.send(ROLL);
    expect(gm.state.alarms[0]).toMatchObject({ kind, message: expect.any(String) });
    expect(verdicts(gm)).toEqual(['failed']);
  });

  test('when it hides a roll', async () => {
    const { gm } = await setTable();
    gm.meddler.hear = (message) => ({ ...message, entries: undefined });
    await gm.send(ROLL);
    expect(gm.state.alarms).toMatchObject([{ kind: 'gap', seat: gm.state.room.seat, n: 0 }]);
  });

  test('when it swaps a pending seed for another', async () => {
    const { gm } = await setTable();
    const value = commitmentOf(OTHER_SEED);
    const patch = [{ op: 'replace', path: '/seats/1/dice/commitment', value }];
    gm.meddler.hear = (message) => ({ ...message, patch });
    await gm.send(say('Look over there'));
    expect(gm.state.alarms).toMatchObject([{ kind: 'commitment' }]);
  });

  test('when it rolls with its own nonce while the sender is away', async () => {
    const { gm, seatLink } = await setTable();
    const player = await open(seatLink);
    player.meddler.pass = (sent) => ({ ...sent, dice: { ...sent.dice, nonce: OTHER_NONCE } });
    player.meddler.deaf = true;
    const answer = player.send(ROLL);
    await gm.until(() => rollsOf(gm).length > 0);
    player.meddler.goOnline();
    await answer;
    expect(player.state.alarms).toMatchObject([{ kind: 'nonce' }]);
  });

  test('when a receipt from a gap is missing', async () => {
    const { gm, links } = await setTable();
    const watcher = await open(links.spectator);
    watcher.meddler.read = (lines) => lines.slice(lines.indexOf('\n'));
    await rollUnseen(gm, watcher);
    await reaches(watcher, ({ alarms }) => alarms.length > 0);
    expect(watcher.state.alarms).toMatchObject([{ kind: 'gap', n: 0 }]);
  });

  test('when it retells a roll that was already seen', async () => {
    const { gm } = await setTable();
    await gm.send(ROLL);
    const entries = rollsOf(gm).map((entry) => rerolled(entry, { nonce: OTHER_NONCE }));
    gm.meddler.hear = (message) => ({ ...message, feed: { entries, more: false } });
    gm.meddler.goOnline();
    await reaches(gm, isOnline);
    expect(gm.state.alarms).toMatchObject([{ kind: 'nonce' }]);
    expect(verdicts(gm)).toEqual(['failed']);
  });
});
