import { commitmentOf, createRoller, DICE_SCHEME } from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { verify } from './verify.ts';

const NONCE = '0'.repeat(32);
const seedOf = (seat: string, n: number) => Buffer.from(`${seat}${n}`.padEnd(32)).toString('hex');

function receipt(seat: string, n: number, seed = seedOf(seat, n)) {
  const roll = createRoller(seed, NONCE);
  const dice = [20, 20, 6].map((sides) => ({ sides, face: roll(sides) }));
  const next = commitmentOf(seedOf(seat, n + 1));
  const commitment = commitmentOf(seed);
  return { scheme: DICE_SCHEME, seat, n, commitment, seed, nonce: NONCE, dice, next };
}

function honest() {
  const turns = [0, 1, 2];
  return turns.flatMap((n) => [receipt('ana', n), receipt('sam', n)]);
}

const asLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

function exportOf(receipts, shown = []) {
  const feed = shown.map((receipt) => ({ entry: { body: { dice: receipt.dice }, receipt } }));
  return { format: 'open-stakes-room', version: 1, room: { title: 'Zoë 🎲' }, feed, receipts };
}

/** In pieces of an odd size, so that characters and values are split between them. */
function check(file: string | Buffer) {
  const bytes = Buffer.from(file);
  const pieces = [];
  for (let start = 0; start < bytes.length; start += 101) {
    pieces.push(bytes.subarray(start, start + 101));
  }
  return verify(Readable.from(pieces));
}

const reversedKeys = (object) => Object.fromEntries(Object.entries(object).reverse());

const HONEST_FILES = {
  'JSON Lines': asLines(honest()),
  'a BOM, CRLF and blank lines': `\ufeff\r\n${asLines(honest()).replaceAll('\n', '\r\n\r\n')}`,
  'no last line break': asLines(honest()).trimEnd(),
  'UTF-16': Buffer.from(`\ufeff${asLines(honest())}`, 'utf16le'),
  'indented records': honest()
    .map((record) => JSON.stringify(reversedKeys(record), null, 2))
    .join('\n'),
  'fields that were added later': asLines(honest().map((record) => ({ at: 1, ...record }))),
  'one list': JSON.stringify(honest()),
  'a room export': JSON.stringify(exportOf(honest(), honest())),
  'a reformatted export': JSON.stringify(reversedKeys(exportOf(honest(), honest())), null, '\t'),
  'an export whose pictures come first': JSON.stringify({
    images: [{ data: 'A'.repeat(100_000) }],
    ...exportOf(honest()),
  }),
};

test.each(Object.entries(HONEST_FILES))('honest receipts pass as %s', async (_, file) => {
  expect(await check(file)).toMatchObject({ receipts: 6, dice: 18, seats: 2, reseeds: [] });
});

describe.each([
  ['JSON Lines', asLines],
  ['an export', (records) => JSON.stringify(exportOf(records))],
])('in %s', (_, write) => {
  const [first, second, third, ...later] = honest();
  const otherFace = { sides: 20, face: (third.dice[0].face % 20) + 1 };

  test.each([
    ['face', { ...third, dice: third.dice.with(0, otherFace) }, /but the seed and nonce give/],
    ['seed', { ...third, seed: 'f'.repeat(64) }, /does not match its commitment/],
    ['nonce', { ...third, nonce: '1'.repeat(32) }, /but the seed and nonce give/],
    [
      'roll, made whole from a new seed',
      receipt('ana', 1, 'f'.repeat(64)),
      /not the one.*promised/,
    ],
    ['scheme', { ...third, scheme: 'open-stakes/2' }, /knows only "open-stakes\/1"/],
    ['shape', { ...third, seed: undefined }, /"seed" is missing/],
  ])('an altered %s is named', async (_, altered, reason) => {
    const failure = check(write([first, second, altered, ...later]));
    await expect(failure).rejects.toThrow(/^Bad receipt 1 of seat "ana", line \d/);
    await expect(failure).rejects.toThrow(reason);
  });

  test("a skipped receipt is missed, even a seat's first", async () => {
    await expect(check(write([first, second, ...later]))).rejects.toThrow(
      /receipt 2 of seat "ana".*Receipt 1 was due/,
    );
    await expect(check(write([second, third]))).rejects.toThrow('Receipt 0 was due');
  });

  test('a reseed takes a place in the chain, and is reported', async () => {
    const reseed = { scheme: DICE_SCHEME, seat: 'ana', n: 1, reseed: true, next: third.next };
    const audit = await check(write([first, second, reseed, ...later]));
    expect(audit).toMatchObject({ receipts: 5, reseeds: [reseed] });
  });

  test('a seed that was already public is refused', async () => {
    const again = receipt('sam', 0, first.seed);
    await expect(check(write([first, again]))).rejects.toThrow('already public');
  });

  test('a file that is cut off is named as such', async () => {
    await expect(check(write(honest()).slice(0, -40))).rejects.toThrow('cut off');
  });

  test('a room that never rolled passes', async () => {
    expect(await check(write([]))).toMatchObject({ receipts: 0 });
  });
});

test('a fault is given with its line', async () => {
  const lines = asLines(honest()).split('\n');
  const swapped = lines.with(2, lines[4]).join('\r\n');
  await expect(check(swapped)).rejects.toThrow('line 3.');
  await expect(check(lines.with(3, '<<<<<<< HEAD').join('\n'))).rejects.toThrow(
    'stops being JSON on line 4',
  );
});

test('a first line that is damaged is named with its cause, and not as foreign', async () => {
  const file = asLines(honest());
  await expect(check(file.replace('"n":0', '"n":"0"'))).rejects.toThrow('"n" must be a number');
  await expect(check(file.replace('"n":0', '"n":NaN'))).rejects.toThrow('JSON on line 1');
  await expect(check(`// notes\n${file}`)).rejects.toThrow('JSON on line 1');
});

test("an export's feed cannot show other faces than its receipts, or rolls without one", async () => {
  const [first] = honest();
  const flattered = { ...first, dice: first.dice.map(({ sides }) => ({ sides, face: sides })) };
  await expect(check(JSON.stringify(exportOf(honest(), [flattered])))).rejects.toThrow(
    'The feed shows other faces',
  );
  await expect(check(JSON.stringify(exportOf(honest().slice(0, -1), honest())))).rejects.toThrow(
    /receipt 2 of seat "sam".*has no receipt/,
  );
});

test.each([
  '# Recap of the Masque\n',
  '<!doctype html><title>Sign in</title>',
  'seat,n,face\nana,0,4\n',
  '{"code":"bad-key","message":"This link does not open the room."}',
  '{"name":"another program","version":7}',
  '{"format":"another-tabletop","receipts":[]}',
  '{"receipts":[{"shop":"bakery","total":4}]}',
  '[1,2,3]',
])('a foreign file is named as such: %s', async (file) => {
  await expect(check(file)).rejects.toThrow('neither a file of Open Stakes receipts nor');
});

test('an export from a newer version is not passed unread', async () => {
  const newer = { format: 'open-stakes-room', version: 3, chains: honest() };
  for (const file of [newer, reversedKeys(newer)]) {
    await expect(check(JSON.stringify(file))).rejects.toThrow('newer Open Stakes');
  }
});

test("a seat's name cannot drive the terminal", async () => {
  await expect(check(asLines([receipt('\u001b[2J', 1)]))).rejects.toThrow('seat "?[2J"');
});

test('an export whose total does not follow from its faces is refused', async () => {
  const room = new TestRoom();
  const [{ entry }] = room.send(room.gm, { type: 'talk.roll', formula: '2d6 + 1' }).entries;
  const fileWith = (total) => {
    const feed = [{ entry: { ...entry, body: { ...entry.body, total } } }];
    return JSON.stringify({ ...exportOf([entry.receipt]), feed });
  };
  await expect(check(fileWith(entry.body.total))).resolves.toBeDefined();
  await expect(check(fileWith(99))).rejects.toThrow('does not follow from the faces');
});
