import { TestRoom } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { reportOn } from './dice-report.ts';

function roomThatRolled(...formulas: string[]) {
  const room = new TestRoom();
  for (const formula of formulas) room.send(room.gm, { type: 'talk.roll', formula });
  const lines = room.feed().flatMap(({ receipt }) => (receipt ? [JSON.stringify(receipt)] : []));
  return { lines, seats: room.view().seats, seat: room.gm };
}

test('every die of every receipt is counted under its size', async () => {
  const { lines, seats } = roomThatRolled('d20', '3d6', '2d6 + d4');
  const report = await reportOn(lines.join('\n'), seats);
  expect(report).toMatchObject({ receipts: 3, dice: 7, faults: [] });
  expect(report.charts).toMatchObject([
    { sides: 4, rolls: 1 },
    { sides: 6, rolls: 5 },
    { sides: 20, rolls: 1 },
  ]);
});

test('a server cannot leave the latest receipts out', async () => {
  const { lines, seats, seat } = roomThatRolled('d6', 'd6');
  const { faults } = await reportOn(lines[0], seats);
  expect(faults).toEqual([{ seat, message: 'Receipt 1 is missing.' }]);
});

test('a line that cannot be read is a fault, and the rest are still counted', async () => {
  const { lines, seats } = roomThatRolled('d6');
  expect(await reportOn(`{"seat"\n${lines[0]}`, seats)).toMatchObject({
    receipts: 1,
    faults: [{ seat: null, message: 'Line 1 is not a receipt.' }],
  });
});
