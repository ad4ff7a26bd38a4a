import { expect, test } from 'vitest';
import { wordsFor } from './bots.ts';

test.each(['talk.poll', 'scene.paused', 'map.moved'])(
  'a newer entry, %s, is named as such',
  (kind) => {
    expect(wordsFor({ by: null, body: { kind } }).headline).toMatch(
      `newer client to tell (${kind})`,
    );
  },
);

test('a known entry is told in full', () => {
  const entry = { by: { name: 'Ana' }, body: { kind: 'talk.message', text: 'Hi' } };
  expect(wordsFor(entry).headline).toBe('Ana: Hi');
});
