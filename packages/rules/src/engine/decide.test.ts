import { describe, expect, test } from 'vitest';
import {
  applyPatch,
  commitmentOf,
  decide,
  openCup,
  receiptFault,
  reseed,
  roomState,
} from '../index.ts';
import { TestRoom } from '../testing/index.ts';

const hello = { type: 'talk.say', text: 'hello' } as const;
const startScene = { type: 'scene.start', plan: { game: 'tic' } } as const;
const rollStakes = { type: 'tic.call' } as const;

describe('a command', () => {
  test.each([
    [null, 'A command must be an object whose field "type" is a string.'],
    [{}, 'A command must be an object whose field "type" is a string.'],
    [{ type: 7 }, 'A command must be an object whose field "type" is a string.'],
    [{ type: 'constructor' }, 'There is no command of that type.'],
    [{ type: 'talk.say' }, 'The field "text" is missing.'],
    [{ type: 'talk.say', text: 7 }, 'The field "text" must be text.'],
    [{ ...hello, txet: 'x' }, 'The request has an unknown key, "txet".'],
  ])('that is malformed is refused with its cause: %j', (command, message) => {
    const room = new TestRoom();
    expect(room.refusal(room.gm, command)).toEqual({ code: 'invalid', message });
  });

  test("of the GM's is refused from a player, on their screen and on the server alike", () => {
    const room = new TestRoom();
    const seat = room.join('Ana');
    expect(room.refusal(seat, startScene).code).toBe('forbidden');
    expect(room.whyNot(seat, startScene)).toEqual(room.refusal(seat, startScene));
  });

  test('from a seat that is not in the room is refused', () => {
    expect(new TestRoom().refusal('pnobody00', hello).code).toBe('forbidden');
  });

  test('leaves the old state alone, and its change leads from the old state to the new', () => {
    const room = new TestRoom();
    const before = room.state;
    const saved = JSON.stringify(before);
    const { change, state } = room.send(room.gm, rollStakes);

    expect(JSON.stringify(before)).toBe(saved);
    expect(applyPatch(JSON.parse(saved), JSON.parse(JSON.stringify(change)))).toEqual(state);
    expect(roomState.parse(state)).toEqual(state);
  });

  test('is refused once the feed is full', () => {
    const room = new TestRoom({ limits: { feedEntries: 2 } });
    room.send(room.gm, hello);
    room.send(room.gm, hello);
    expect(room.refusal(room.gm, hello)).toEqual({
      code: 'limit',
      message: 'A room holds at most 2 feed entries.',
    });
  });
});

describe('a roll', () => {
  test('reveals the committed seed, and commits to the next without revealing it', () => {
    const room = new TestRoom();
    const promised = room.view('spectator').seats[0].dice.commitment;
    const { entries, change } = room.send(room.gm, rollStakes);
    const { receipt, body } = entries.find(({ entry }) => entry.receipt).entry;
    const pending = room.seeds.get(room.gm);

    expect(receipt).toMatchObject({ n: 0, commitment: promised, next: commitmentOf(pending) });
    expect(receipt.dice).toEqual(body.dice);
    expect(receiptFault(receipt)).toBeNull();
    expect(room.view('spectator').seats[0].dice).toEqual({ n: 1, commitment: receipt.next });
    expect(JSON.stringify([room.state, entries, change])).not.toContain(pending);
  });

  test('without the current commitment is refused', () => {
    const room = new TestRoom();
    const stale = openCup(room.seeds.get(room.gm), { commitment: 'f'.repeat(64), nonce: '' });
    for (const cup of [null, stale]) {
      const request = { seat: room.gm, command: rollStakes, cup };
      expect(decide(room.state, request, room.environment).refusal.code).toBe('stale-dice');
    }
  });

  test('is the only kind of command that uses a seed', () => {
    const room = new TestRoom();
    expect(room.send(room.gm, hello).effects).toEqual([]);
  });

  test('after a lost seed follows a public record that takes the next number', () => {
    const room = new TestRoom();
    room.send(room.gm, rollStakes);
    const { effects, state } = reseed(room.state, [room.gm], room.environment);
    const next = commitmentOf(effects.find(({ kind }) => kind === 'seed').seed);

    expect(effects).toContainEqual({
      kind: 'receipt',
      record: { scheme: 'open-stakes/1', seat: room.gm, n: 1, reseed: true, next },
    });
    expect(state.table.seats[0].dice).toEqual({ n: 2, commitment: next });
  });
});

test('a command with several entries is refused whole when they would pass the limit', () => {
  const start = { type: 'scene.start', plan: { game: 'tic' } };
  const [tight, roomy] = [2, 3].map((feedEntries) => new TestRoom({ limits: { feedEntries } }));
  for (const room of [tight, roomy]) room.send(room.gm, start);
  expect(tight.refusal(tight.gm, start).code).toBe('limit');
  expect(roomy.send(roomy.gm, start).state.table.feedEntries).toBe(3);
});

test('a short text that is too long is refused as what it is', () => {
  const long = 'x'.repeat(61);
  const injury = { type: 'tic.injure', character: 'c0000000', choice: 'words', cause: long };
  const room = new TestRoom();
  for (const [what, command] of [
    ['cause', injury],
    ['title', { type: 'scene.start', plan: { game: 'tic', title: long } }],
    ['title', { type: 'prep.saveHandout', plan: { title: long } }],
    ['timeframe', { type: 'pips.setTimeframe', scene: 's0000000', timeframe: long }],
  ]) {
    expect(room.refusal(room.gm, command).message).toBe(
      `A ${what} can have at most 60 characters.`,
    );
  }
});
