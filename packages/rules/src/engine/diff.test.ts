import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, editsBetween, inverseOf } from './diff.ts';
import { applyPatch } from './patch.ts';

// Few keys and values, so that two draws have much in common.
const key = fc.constantFrom('a', 'b', '0', '', 'a/b', '~1', 'toString');
const { record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, 'a'), tie('list'), tie('record')),
  list: fc.array(tie('value'), { maxLength: 5 }),
  record: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
}));

test('a diff, sent as JSON and applied, turns any value into any other, and its inverse back', () => {
  const property = fc.property(record, record, (before, after) => {
    const untouched = structuredClone(before);
    expect(applyPatch(before, JSON.parse(JSON.stringify(diff(before, after))))).toEqual(after);
    expect(applyPatch(after, inverseOf(editsBetween(before, after)))).toEqual(before);
    expect(before).toEqual(untouched);
    expect(diff(before, structuredClone(before))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a removal from a list is one operation, wherever it is', () => {
  const [a, b, c] = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
  expect(diff({ list: [a, b, c] }, { list: [b, c] })).toEqual([{ op: 'remove', path: '/list/0' }]);
});

test('a key that holds undefined is absent', () => {
  expect(diff({ a: 1, b: undefined }, { a: undefined, c: undefined })).toEqual([
    { op: 'remove', path: '/a' },
  ]);
});

test('patches applied as one give what they give in turn, and change none of their values', () => {
  const property = fc.property(record, record, record, (first, second, third) => {
    const untouched = structuredClone(second);
    expect(applyPatch(first, [...diff(first, second), ...diff(second, third)])).toEqual(third);
    expect(second).toEqual(untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['add', '/missing/a'],
  ['add', '/__proto__'],
  ['add', '/__proto__/polluted'],
  ['replace', '/list/1'],
  ['remove', '/toString'],
])('a patch that would %s %s does not fit, and throws', (op, path) => {
  expect(() => applyPatch({ list: [0] }, [{ op, path, value: {} }])).toThrow('The patch misses');
});
