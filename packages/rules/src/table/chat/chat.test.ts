import { describe, expect, test } from 'vitest';
import { receiptFault } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

function table() {
  const room = new TestRoom();
  return { room, gm: room.gm, ana: room.player('Ana'), bruno: room.player('Bruno') };
}

describe('voices', () => {
  test('a character speaks through its own player, or through the GM in view of all', () => {
    const { room, gm, ana, bruno } = table();
    const command = { type: 'talk.speak', character: ana.character, text: 'Hush.' };
    room.send(ana.seat, command);
    room.send(gm, command);

    expect(room.headlines().slice(-2)).toEqual(['Ana: Hush.', 'Ana (played by the GM): Hush.']);
    expect(room.refusal(bruno.seat, command).code).toBe('forbidden');
    expect(room.refusal(bruno.seat, { ...command, type: 'talk.emote' }).code).toBe('forbidden');
  });

  test('only a GM narrates', () => {
    const { room, ana } = table();
    expect(room.refusal(ana.seat, { type: 'talk.narrate', text: 'I win.' }).code).toBe('forbidden');
  });

  test('the GM can keep out-of-character chat from spectators, who still get the story', () => {
    const { room, gm, ana } = table();
    room.send(gm, { type: 'room.setAccess', spectatorsSeeTableTalk: false });
    const before = room.feed('spectator').length;
    room.send(ana.seat, { type: 'talk.say', text: 'pizza?' });
    room.send(ana.seat, { type: 'talk.emote', text: 'gets the door' });
    room.send(ana.seat, { type: 'talk.emote', character: ana.character, text: 'bows' });
    room.send(gm, { type: 'talk.narrate', text: 'Night *falls*.' });

    expect(room.headlines('spectator').slice(before)).toEqual(['Ana bows', 'Night falls.']);
    expect(room.headlines('player').slice(before)).toHaveLength(4);
  });
});

describe('whispers', () => {
  test('only the two ends read a whisper, and it changes no view', () => {
    const { room, gm, ana, bruno } = table();
    const view = room.view('gm');
    room.send(ana.seat, { type: 'talk.whisper', to: [bruno.seat, bruno.seat], text: 'psst' });

    const hears = (audience, seat) => JSON.stringify(room.feed(audience, seat)).includes('psst');
    expect([hears('player', ana.seat), hears('player', bruno.seat)]).toEqual([true, true]);
    expect([hears('gm', gm), hears('spectator', null)]).toEqual([false, false]);
    expect(room.feed('player', ana.seat).at(-1).body.to).toHaveLength(1);
    expect(room.view('gm')).toEqual(view);
  });

  test('a whisper needs someone else, who is still at the table', () => {
    const { room, gm, ana, bruno } = table();
    room.send(gm, { type: 'seat.remove', seat: bruno.seat });
    const codeFor = (to) => room.refusal(ana.seat, { type: 'talk.whisper', to, text: 'hi' }).code;
    expect([[], [ana.seat], [gm, bruno.seat]].map(codeFor)).toEqual([
      'invalid',
      'invalid',
      'stale',
    ]);
  });
});

describe('removing', () => {
  test.each([
    [true, 'everyone'],
    [false, 'seated'],
  ])('a removal erases the text, and is told only to those who had it (%s)', (open, audience) => {
    const { room, gm, ana } = table();
    room.send(gm, { type: 'room.setAccess', spectatorsSeeTableTalk: open });
    const entry = room.send(ana.seat, { type: 'talk.say', text: 'oops' }).created;
    room.send(gm, { type: 'room.setAccess', spectatorsSeeTableTalk: !open });

    const { markings } = room.send(gm, { type: 'talk.remove', entry });
    expect(markings).toEqual([{ entry, mark: 'removed', audience }]);
    expect(JSON.stringify([room.feed(), room.state])).not.toContain('oops');
  });

  test('nothing but a message can be removed, least of all a roll', () => {
    const { room, gm, ana } = table();
    room.send(ana.seat, { type: 'talk.roll', formula: 'd6' });
    room.send(ana.seat, { type: 'talk.whisper', to: [gm], text: 'psst' });
    room.send(ana.seat, { type: 'safety.pause' });
    for (const { id } of room.feed('gm', gm)) {
      expect(room.refusal(gm, { type: 'talk.remove', entry: id }).code).toBe('forbidden');
    }
  });
});

describe('free rolls', () => {
  test('every die of a formula is in its receipt, for spectators too', () => {
    const { room, ana } = table();
    room.send(ana.seat, { type: 'talk.roll', formula: '4d6kh3 + 2df + 3d2!' });
    const { body, receipt } = room.feed('spectator').at(-1);

    expect(body.dice.slice(0, 7).map(({ sides }) => sides)).toEqual([6, 6, 6, 6, 3, 3, 2]);
    expect(receipt.dice).toEqual(body.dice);
    expect(receiptFault(receipt)).toBeNull();
  });

  test('a roll reads as it was understood, and Undo passes over it', () => {
    const { room, ana } = table();
    const { undo } = room.view().gm;
    room.send(ana.seat, { type: 'talk.roll', formula: '2D6+1 sneak' }, [3, 4]);
    expect(room.headlines().at(-1)).toBe('Ana rolls 2d6 + 1 (sneak): 8');
    expect(room.view().gm.undo).toEqual(undo);
  });

  test('the host’s limits apply', () => {
    const room = new TestRoom({ limits: { formulaDice: 3 } });
    expect(room.refusal(room.gm, { type: 'talk.roll', formula: '4d6' })).toEqual({
      code: 'limit',
      message: 'A roll can have at most 3 dice.',
    });
  });
});
