import { expect, test } from 'vitest';
import { isolateNames, listOf, runTogether } from './phrases.ts';

const isolated = (name) => `\u2068${name}\u2069`;

test('each right-to-left name in a sentence is isolated whole, and only once', () => {
  const sentence = `${listOf(['ليلى', 'عبد الله', 'דן'])} act; 3 left`;
  expect(isolateNames(sentence)).toBe(
    `${isolated('ليلى')}, ${isolated('عبد الله')} and ${isolated('דן')} act; 3 left`,
  );
});

test.each([
  ['The gondola overturns', 'The gondola overturns. Next'],
  ['It sinks!', 'It sinks! Next'],
  ['He says “Run.”', 'He says “Run.” Next'],
  ['船が沈む。', '船が沈む。 Next'],
  ['', 'Next'],
])('"%s" has one stop before the next sentence', (typed, line) => {
  expect(runTogether([typed, 'Next'])).toBe(line);
});

test('other texts are left as they are', () => {
  for (const text of ['Zoë 🎲 and 李雷 act', 'مرحبا، يا عالم!'])
    expect(isolateNames(text)).toBe(text);
});
