import { expect, test } from 'vitest';
import { textFrame } from './text-frame.ts';

test.each([
  [125, '817d'],
  [126, '817e007e'],
  [65_535, '817effff'],
  [65_536, '817f0000000000010000'],
])('a text of %i bytes gets the header %s', (bytes, header) => {
  const text = `é${'x'.repeat(bytes - 2)}`;
  expect(textFrame(text).toString('hex')).toBe(header + Buffer.from(text).toString('hex'));
});
