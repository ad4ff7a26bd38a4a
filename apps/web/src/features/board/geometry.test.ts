import { expect, test } from 'vitest';
import { closeUp, frameWhole } from './framing.ts';
import { isRubbed, outlineOf } from './ink.ts';
import { cropTo, distance, extentOf, freeSpot, sheetFor, within } from './sheet.ts';

const SHEET = sheetFor({ width: 1600, height: 800 });
const at = (x: number, y: number) => ({ x, y });

test('a view that reaches past the sheet is shared without the empty part', () => {
  const view = { x: 2000, y: 0, width: 2000, height: 9000 };
  expect(cropTo(SHEET, view)).toEqual({ x: 1500, y: 0, width: 1000, height: 2000 });
});

test('a piece beside the sheet is still within what the camera covers', () => {
  expect(extentOf(SHEET, [at(1900, -900)])).toEqual(SHEET);
  expect(within(extentOf(SHEET, [at(0, -1800)]), at(0, -1800), 100)).toEqual(at(0, -1800));
});

test('new tokens cover no other, even in a corner', () => {
  const taken = [at(1800, 800)];
  for (let added = 0; added < 10; added++) {
    const spot = freeSpot(SHEET, at(2000, 1000), taken);
    expect(Math.min(...taken.map((other) => distance(other, spot)))).toBeGreaterThan(200);
    expect(within(SHEET, spot)).toEqual(spot);
    taken.push(spot);
  }
});

test('a quick eraser takes a line that it jumps over, and a dot that it passes', () => {
  const line = [-500, 0, 500, 0];
  expect(isRubbed(line, at(0, -300), at(0, 300), 10)).toBe(true);
  expect(isRubbed(line, at(600, -300), at(600, 300), 10)).toBe(false);
  expect(isRubbed([5, 0], at(0, -300), at(0, 300), 10)).toBe(true);
});

test('a single point is drawn as a dot', () => {
  expect(outlineOf([10, 10])).toMatch(/^M[-\d ]+Q[-\d ]{20,}Z$/);
});

test.each([
  ['under the tools in a tall frame', { width: 320, height: 400 }],
  ['beside the tools in a wide one', { width: 320, height: 150 }],
])('the whole sheet stands %s', (_, clear) => {
  const tools = { width: 48, height: 48 };
  const { scale, origin } = frameWhole(SHEET, { clear, tools });
  const [across, down] = [(SHEET.width / 2) * scale, (SHEET.height / 2) * scale];
  expect(Math.max(origin.x - across, origin.y - down)).toBeGreaterThan(48);
  expect(origin.x + across).toBeLessThan(clear.width);
  expect(origin.y + down).toBeLessThan(clear.height);
});

test('only a sheet that would be tiny is shown in close-up, and with all of its pieces', () => {
  const opening = (height: number) => ({
    clear: { width: 320, height },
    tools: { width: 0, height: 0 },
  });
  const pieces = [at(-400, 700), at(400, 700)];
  expect(closeUp(pieces, SHEET, opening(200))).toBeNull();
  const { scale, origin } = closeUp(pieces, SHEET, opening(60));
  expect(400 * scale).toBeCloseTo(22);
  expect(origin.y + 700 * scale).toBeGreaterThan(11);
  expect(origin.y + 700 * scale).toBeLessThan(60 - 11);
});
