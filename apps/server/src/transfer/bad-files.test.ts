import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { allRows } from '../../test/support/stored.ts';
import { Space } from './space.ts';
import { problemOf, serve, UNHURRIED } from '../../test/support/table.ts';
import { campaign, imported, importInto } from '../../test/support/campaign.ts';

let server, table, file;
beforeEach(async () => {
  server = await serve({ limits: UNHURRIED });
  table = await campaign(server);
  file = await table.text('/export');
});

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  const members = Object.entries(value).map(([key, member]) => [key, reversed(member)]);
  return Object.fromEntries(members.reverse());
}

function edited(change) {
  const document = JSON.parse(file);
  change(document);
  return document;
}

/** An export of release 1, with its `room` changed. */
function released(change) {
  const sample = new URL('../../test/released/v1/room.json.gz', import.meta.url);
  const document = JSON.parse(gunzipSync(readFileSync(sample)).toString());
  change(document.room);
  return document;
}

// Listing all the faults of these would overflow the stack.
const manyFaults = Array(40).fill({ attempts: Array(1400).fill({}) });
const escalation = { kind: 'escalation', from: 12, to: 12 };
const failure = { who: { id: 'c' }, outcome: 'failure', heals: null, escalationKey: 'k' };
const failures = Array.from({ length: 1000 }, (_, number) => {
  return [`r${number}`, { ...failure, id: `r${number}`, number, steps: [escalation] }];
});
const manyEscalations = { stakes: 12, rolls: Object.fromEntries(failures) };

const pretty = () => JSON.stringify(JSON.parse(file), null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

test('a file imports the same however an editor has saved it', async () => {
  const variants = {
    'a BOM': `\ufeff${file}`,
    'indented, with CRLF': pretty().replaceAll('\n', '\r\n'),
    'one line': JSON.stringify(JSON.parse(file)),
    'UTF-16': utf16(`\ufeff${file}`),
    'UTF-16 without a BOM': utf16(file),
    'UTF-16, big-endian': utf16(`\ufeff${file}`).swap16(),
    'reordered keys': JSON.stringify(reversed(JSON.parse(file))),
    'only ASCII': file.replace(/[^\n -~]/g, escaped),
    'unknown keys': JSON.stringify({ note: { feed: [1] }, ...JSON.parse(file), more: [{}] }),
    'blank lines around it': `\n\n${file}\n\n`,
  };
  for (const [name, variant] of Object.entries(variants)) {
    const copy = await imported(server, variant);
    expect(JSON.parse(await copy.text('/export')), name).toEqual(JSON.parse(file));
  }
});

test('a character may be split between two pieces of an upload', async () => {
  const bytes = Buffer.from(file);
  const cuts = [0, 1, bytes.indexOf('🎲') + 2, bytes.length];
  const pieces = cuts.slice(1).map((end, index) => bytes.subarray(cuts[index], end));
  const response = await importInto(server, ReadableStream.from(pieces), { duplex: 'half' });
  const { room, links } = await response.json();
  const key = new URL(links.gm).hash.slice(1);
  expect(await (await server.call(`api/rooms/${room}/export`, { key })).text()).toBe(file);
});

test('a file that cannot be imported gets a message that names the cause', async () => {
  const newer = edited((document) => Object.assign(document, { version: 3, feed: [{ new: 1 }] }));
  const cases = [
    ['', /is empty/],
    [file.slice(0, file.length / 2), /cut off/],
    [file.slice(0, -2), /cut off/],
    [utf16(`\ufeff${file}`).subarray(0, 1001), /cut off/],
    [{ name: 'a-package', version: '1.0.0' }, /not an Open Stakes room export/],
    [[JSON.parse(file)], /not an Open Stakes room export/],
    [await table.text('/recap'), /not an Open Stakes room export/],
    [await table.text('/receipts'), /not an Open Stakes room export/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not an Open Stakes room export/],
    [Buffer.from(file, 'latin1'), /UTF-8/],
    [await table.text('/prep/export'), /Import it under Prep/],
    [newer, /newer version/],
    [reversed(newer), /newer version/],
    [pretty().replace('"title"', 'title'), /line 5 is not valid JSON/],
    [file + file, /not valid JSON/],
    [edited((document) => delete document.receipts), /"receipts" is missing/],
    [file.replace('"feed":[', '"feed":[],"feed":['), /"feed" twice/],
    [edited(({ room }) => (room.game.session = 'one')), /"room".*"game.session"/],
    [edited(({ room }) => (room.title = 'W'.repeat(61))), /at most 60 characters/],
    [edited(({ feed }) => feed.splice(1, 0, feed[0])), /item 2 of "feed".*same id/],
    [edited(({ feed }) => (feed[0].entry.body.kind = 'new.kind')), /item 1 of "feed"/],
    [edited(({ room }) => (room.game.ledger[0].id = '?')), /not an id.*"game.ledger.0.id"/],
    [edited(({ room }) => (room.game.tic.calls = manyFaults)), /"game.tic.calls.0.\w+" is missing/],
    [edited(({ images }) => images.push(images[0])), /item 5 of "images".*same id/],
    [released(({ game }) => delete game.tic.npcs), /"game.tic.npcs" is missing/],
    [released(({ game }) => (game.tic.stakes = 'ten')), /"game.tic.stakes" must be a number/],
    [released(({ game }) => delete game.characters[0].sheet), /"game.characters.0.sheet"/],
    [released(({ game }) => Object.assign(game.tic, manyEscalations)), /See the field "game.tic/],
    [edited(({ receipts }) => receipts.reverse()), /"receipts".*out of order/],
    [edited(({ receipts }) => (receipts[0].n = 2 ** 40)), /item 1 of "receipts"/],
    [edited(({ images }) => (images[0].data = btoa('<svg/>'))), /not a PNG/],
    [edited(({ images }) => (images[0].data += '!')), /not base64/],
    [file.replace('"feed":[', `"feed":[${'['.repeat(100)}`), /too large/],
  ];
  for (const [body, cause] of cases) {
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const problem = await problemOf(importInto(server, isRaw ? body : JSON.stringify(body)));
    expect(problem.message).toMatch(cause);
    expect(problem.status).toBeLessThan(500);
  }
  expect(await server.store.countRooms()).toBe(1);
});

test("an import is held to the server's limits, just under and just over", async () => {
  const { feed, images } = JSON.parse(file);
  const sizes = images.map(({ data }) => Buffer.from(data, 'base64').length);
  const needs = {
    importBytes: Buffer.byteLength(file),
    feedEntries: feed.length,
    imageBytes: Math.max(...sizes),
    roomImageBytes: sizes.reduce((sum, size) => sum + size),
    preparedScenes: 1,
  };
  expect((await importInto(await serve({ limits: needs }), file)).status).toBe(201);
  for (const [limit, need] of Object.entries(needs)) {
    const smaller = await serve({ limits: { ...needs, [limit]: need - 1 } });
    // Streamed, so that the size is not known beforehand.
    const body = ReadableStream.from([Buffer.from(file)]);
    const problem = await problemOf(importInto(smaller, body, { duplex: 'half' }));
    expect(problem.message, limit).toMatch(/at most/);
  }
});

test('an unfinished upload counts against the cap on storage', async () => {
  const capped = await serve({ limits: { storageBytes: 1_000_000 } });
  const body = ReadableStream.from([Buffer.alloc(1_100_000, ' ')]);
  const problem = await problemOf(importInto(capped, body, { duplex: 'half' }));
  expect(problem.message).toMatch(/at most 1,000,000 bytes/);
});

test("an import needs the host's password, like any new room", async () => {
  const guarded = await serve({ hostPassword: 'sesame' });
  expect(await problemOf(importInto(guarded, file))).toMatchObject({ code: 'password' });
  expect((await importInto(guarded, file, { key: 'sesame' })).status).toBe(201);
});

test('slow uploads hold up nobody else, and one that is given up leaves nothing', async () => {
  const abort = new AbortController();
  const before = await allRows(server.store.db);
  const checks = vi.spyOn(Space.prototype, 'checkUpload');
  onTestFinished(() => checks.mockRestore());
  const stalled = Array.from({ length: 5 }, () => {
    const body = new ReadableStream({ start: (it) => it.enqueue(Buffer.from(file.slice(0, 99))) });
    return importInto(server, body, { duplex: 'half', signal: abort.signal });
  });
  // Each is checked as it begins, and again for its first bytes.
  await expect.poll(() => checks.mock.calls.length, { timeout: 30_000 }).toBe(2 * stalled.length);
  expect(await allRows(server.store.db)).toEqual(before);
  expect((await importInto(server, file)).status).toBe(201);

  abort.abort();
  for (const upload of stalled) await expect(upload).rejects.toThrow();
  expect(await server.store.countRooms()).toBe(2);
  expect(readdirSync(server.dataDir).filter((name) => name.startsWith('upload'))).toEqual([]);
});
