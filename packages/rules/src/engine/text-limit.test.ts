import { expect, test } from 'vitest';
import { portableRoomOf } from '../index.ts';
import { TestRoom } from '../testing/index.ts';
import { readRoomAtOnce } from '../testing/importing.ts';

const note = (length) => ({ type: 'ledger.add', text: 'a'.repeat(length) });

test('the long texts on a table have one limit between them, in play and in an import', () => {
  const room = new TestRoom({ limits: { tableText: 5000 } });
  room.send(room.gm, note(4000));
  expect(room.refusal(room.gm, note(1001))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('at most 5,000 characters'),
  });
  room.send(room.gm, note(1000));
  room.send(room.gm, note(20));
  room.send(room.gm, { type: 'talk.say', text: 'a'.repeat(4000) });

  const exported = portableRoomOf(room.state);
  const { limits } = room.view('gm');
  expect(readRoomAtOnce(exported, limits).ok).toBe(true);
  expect(readRoomAtOnce(exported, { ...limits, tableText: 1000 }).refusal.code).toBe('limit');
});
