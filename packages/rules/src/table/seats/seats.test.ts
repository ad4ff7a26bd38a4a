import { describe, expect, test } from 'vitest';
import { hashKey, identify, join } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

const NEW_KEY = `k${'1'.repeat(32)}`;
const keyHash = hashKey(NEW_KEY);

function table(options = {}) {
  const room = new TestRoom(options);
  const { seat: ana, character } = room.player('Ana');
  const bruno = room.join('Bruno');
  const coGm = room.join('Cosima');
  room.send(room.gm, { type: 'seat.setRole', seat: coGm, role: 'gm' });
  const seatOf = (id) => room.state.table.seats.find((seat) => seat.id === id);
  return { room, owner: room.gm, ana, bruno, coGm, character, seatOf };
}

describe('a room always has an owner', () => {
  test('the only GM cannot step down or leave', () => {
    const room = new TestRoom();
    const seat = room.gm;
    for (const command of [
      { type: 'seat.setRole', seat, role: 'player' },
      { type: 'seat.remove', seat },
    ]) {
      expect(room.refusal(seat, command).message).toContain('always has an owner');
    }
  });

  test('a co-GM can neither remove, demote, rename nor take the owner', () => {
    const { room, owner: seat, coGm } = table();
    for (const command of [
      { type: 'seat.remove', seat },
      { type: 'seat.setRole', seat, role: 'player' },
      { type: 'seat.rename', seat, name: 'Nobody' },
      { type: 'seat.replaceKey', seat, keyHash },
      { type: 'room.handOver', seat: coGm },
    ]) {
      expect(room.refusal(coGm, command).code).toBe('forbidden');
    }
  });

  test('handing over makes the new owner a GM, and leaves the old one a co-GM', () => {
    const { room, owner, ana, seatOf } = table();
    room.send(owner, { type: 'room.handOver', seat: ana });

    expect(room.view().owner).toBe(ana);
    expect(seatOf(ana)).toMatchObject({ role: 'gm', character: null });
    expect(seatOf(owner).role).toBe('gm');
    expect(room.refusal(owner, { type: 'room.handOver', seat: owner }).code).toBe('forbidden');
    room.send(owner, { type: 'seat.setRole', seat: owner, role: 'player' });
    expect(room.headlines().slice(-2)).toEqual(['Ana now owns this room', 'GM is now a player']);
  });
});

describe('who manages a seat', () => {
  test('a player manages only their own, and cannot promote themselves', () => {
    const { room, ana, bruno: seat } = table();
    for (const command of [
      { type: 'seat.remove', seat },
      { type: 'seat.rename', seat, name: 'Fool' },
      { type: 'seat.replaceKey', seat, keyHash },
      { type: 'seat.setRole', seat: ana, role: 'gm' },
      { type: 'room.rename', title: 'Mine' },
      { type: 'room.replaceLink', link: 'player' },
      { type: 'room.setAccess', locked: true },
    ]) {
      expect(room.refusal(ana, command).code).toBe('forbidden');
    }
  });

  test('a co-GM manages players but makes no GMs', () => {
    const { room, coGm, ana, bruno, seatOf } = table();
    room.send(coGm, { type: 'seat.remove', seat: bruno });
    expect(seatOf(bruno)).toBeUndefined();
    expect(room.refusal(coGm, { type: 'seat.setRole', seat: ana, role: 'gm' }).code).toBe(
      'forbidden',
    );
  });

  test('a seat that is gone is refused as stale', () => {
    const { room, owner, bruno: seat } = table();
    room.send(seat, { type: 'seat.remove', seat });
    expect(room.headlines().at(-1)).toBe('Bruno leaves the table');
    for (const command of [
      { type: 'seat.remove', seat },
      { type: 'seat.setRole', seat, role: 'gm' },
      { type: 'room.handOver', seat },
    ]) {
      expect(room.refusal(owner, command).code).toBe('stale');
    }
  });
});

describe('keys', () => {
  test('a new key opens the same seat, and the table hears of it unless it is one’s own', () => {
    const { room, owner, ana, character } = table();
    room.send(owner, { type: 'seat.replaceKey', seat: ana, keyHash });
    expect(identify(room.state, NEW_KEY).seat).toMatchObject({ id: ana, character });
    expect(room.headlines('player').at(-1)).toBe('The GM made a new seat link for Ana');

    const own = room.send(ana, { type: 'seat.replaceKey', seat: ana, keyHash: hashKey('next') });
    expect(own.entries).toEqual([]);
    expect(identify(room.state, NEW_KEY)).toBeNull();
  });

  test('two seats never share a key, by replacing or by joining', () => {
    const { room, ana, bruno } = table();
    room.send(ana, { type: 'seat.replaceKey', seat: ana, keyHash });
    expect(room.refusal(bruno, { type: 'seat.replaceKey', seat: bruno, keyHash }).code).toBe(
      'invalid',
    );
    expect(join(room.state, { name: 'Twin', keyHash }, room.environment).ok).toBe(false);
  });

  test('a key sent in place of its hash is refused, and so never stored', () => {
    const { room, ana } = table();
    const command = { type: 'seat.replaceKey', seat: ana, keyHash: NEW_KEY };
    expect(room.refusal(ana, command).message).toContain('SHA-256');
  });

  test.each(['player', 'spectator'])('replacing the %s link shuts only that one', (link) => {
    const { room, owner } = table();
    const before = room.view().gm.links;
    room.send(owner, { type: 'room.replaceLink', link });

    const stillOpen = Object.values(before).map((key) => identify(room.state, key)?.kind);
    expect(stillOpen.filter(Boolean)).toEqual([link === 'player' ? 'spectator' : 'player']);
    expect(identify(room.state, room.view().gm.links[link])).toEqual({ kind: link });
  });
});

test('removing someone drops their seed and keeps their character, even when the feed is full', () => {
  const { room, owner, ana, character, seatOf } = table();
  room.environment.limits = { ...room.environment.limits, feedEntries: 1 };
  const { effects } = room.send(owner, { type: 'seat.remove', seat: ana });

  expect(effects).toEqual([{ kind: 'seed', seat: ana, seed: null }]);
  expect(seatOf(ana)).toBeUndefined();
  expect(room.game.characters.map(({ id }) => id)).toEqual([character]);
});

test('a locked room seats nobody new, and locking leaves the other settings alone', () => {
  const { room, owner } = table();
  room.send(owner, { type: 'room.setAccess', spectatorsAllowed: false });
  room.send(owner, { type: 'room.setAccess', locked: true });
  expect(() => room.join('Late')).toThrow('locked');
  expect(room.view().access).toEqual({
    locked: true,
    spectatorsAllowed: false,
    spectatorsSeeTableTalk: true,
  });
});

test('names are trimmed and told apart, on joining and on renaming', () => {
  const { room, ana, bruno, seatOf } = table();
  expect(seatOf(room.join('  Ana  ')).name).toBe('Ana (2)');
  room.send(bruno, { type: 'seat.rename', seat: bruno, name: 'ana' });
  expect(seatOf(bruno).name).toBe('ana (3)');
  room.send(ana, { type: 'seat.rename', seat: ana, name: 'ANA' });
  expect(seatOf(ana).name).toBe('ANA');
  expect(room.refusal(ana, { type: 'seat.rename', seat: ana, name: 'W'.repeat(61) }).code).toBe(
    'limit',
  );
});
