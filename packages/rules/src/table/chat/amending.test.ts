import { expect, test } from 'vitest';
import { TestRoom } from '../../testing/index.ts';

function table() {
  const room = new TestRoom();
  return { room, gm: room.gm, ana: room.player('Ana'), bruno: room.player('Bruno') };
}

const edit = (entry, text = 'new words') => ({ type: 'talk.edit', entry, text });
const remove = (entry) => ({ type: 'talk.remove', entry });

test('its author edits a message of any voice, and nobody else does', () => {
  const { room, gm, ana, bruno } = table();
  for (const [author, message] of [
    [ana.seat, { type: 'talk.say' }],
    [ana.seat, { type: 'talk.speak', character: ana.character }],
    [ana.seat, { type: 'talk.emote' }],
    [ana.seat, { type: 'talk.whisper', to: [gm, bruno.seat] }],
    [gm, { type: 'talk.narrate' }],
  ]) {
    const entry = room.send(author, { ...message, text: 'old words' }).created;
    const before = room.feed('gm', gm).at(-1);
    for (const other of [gm, ana.seat, bruno.seat].filter((seat) => seat !== author)) {
      expect(room.refusal(other, edit(entry)).code).toBe('forbidden');
    }
    expect(room.send(author, edit(entry, 'old words')).effects).toEqual([]);

    room.send(author, edit(entry));
    const body = { ...before.body, text: 'new words' };
    expect(room.feed('gm', gm).at(-1)).toEqual({ ...before, body, editedAt: room.environment.now });
  }
});

test('a removal says who made it, and cannot be edited away', () => {
  const { room, gm, ana, bruno } = table();
  const [first, second] = ['one', 'two'].map(
    (text) => room.send(ana.seat, { type: 'talk.say', text }).created,
  );
  room.send(ana.seat, edit(first));
  expect(room.refusal(bruno.seat, remove(first)).code).toBe('forbidden');
  room.send(ana.seat, remove(first));
  room.send(gm, remove(second));
  room.send(ana.seat, remove(second));

  expect(room.headlines().slice(-2)).toEqual(['Ana removed a message', 'The GM removed a message']);
  expect(room.feed().at(-2)).not.toHaveProperty('editedAt');
  expect(room.refusal(ana.seat, edit(second)).code).toBe('stale');
});

test('a roll or a notice is neither edited nor removed, even by its author', () => {
  const { room, gm, ana } = table();
  room.send(ana.seat, { type: 'talk.roll', formula: 'd6 a label' });
  room.send(gm, { type: 'talk.roll', formula: 'd6' });
  for (const { id, by } of room.feed()) {
    const codes = [edit(id), remove(id)].map((command) => room.refusal(by.seat, command).code);
    expect(codes).toEqual(['forbidden', 'forbidden']);
  }
});

test('a whisper that one has not heard is refused exactly as a missing entry is', () => {
  const { room, gm, ana, bruno } = table();
  const entry = room.send(ana.seat, { type: 'talk.whisper', to: [bruno.seat], text: 'hi' }).created;
  const missing = room.refusal(gm, remove('msg0123456789abcd'));

  expect(missing.code).toBe('stale');
  expect([edit(entry), remove(entry)].map((command) => room.refusal(gm, command))).toEqual([
    missing,
    missing,
  ]);
  expect(room.send(ana.seat, remove(entry)).markings[0].audience).toEqual({
    seats: [ana.seat, bruno.seat],
  });
});

test('what is taken down, and was no message, is not told as one', () => {
  const room = new TestRoom();
  room.send(room.gm, { type: 'ledger.add', kind: 'note', text: 'A grisly find' });
  room.send(room.gm, { type: 'talk.remove', entry: room.feed().at(-1).id });
  expect(room.headlines().at(-1)).toBe('The GM took something down');
});
