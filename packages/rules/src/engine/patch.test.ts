import { expect, test } from 'vitest';
import { applyPatch } from './patch.ts';

const before = Object.freeze({ list: Object.freeze(['a', 'b']), '-': 0, '01': 0, '': 0 });
const apply = (op, path) => applyPatch(before, [{ op, path, value: ['new'] }]);

test.each([
  ['add', '/list/-', { list: ['a', 'b', ['new']] }],
  ['add', '/list/2', { list: ['a', 'b', ['new']] }],
  ['add', '/list/0', { list: [['new'], 'a', 'b'] }],
  ['replace', '/list/1', { list: ['a', ['new']] }],
  ['remove', '/list/0', { list: ['b'] }],
  ['add', '/list', { list: ['new'] }],
  ['replace', '/-', { '-': ['new'] }],
  ['replace', '/01', { '01': ['new'] }],
  ['replace', '/', { '': ['new'] }],
  ['add', '/~01~1', { '~1/': ['new'] }],
])('%s at %s gives the result of RFC 6902', (op, path, changed) => {
  expect(apply(op, path)).toEqual({ ...before, ...changed });
});

test('the empty path is the whole value, which can be a list', () => {
  expect(apply('replace', '')).toEqual(['new']);
  expect(apply('add', '')).toEqual(['new']);
  expect(applyPatch([1], [{ op: 'add', path: '/-', value: 2 }])).toEqual([1, 2]);
  expect(() => apply('remove', '')).toThrow('leaves no object');
});

test.each(['3', '-1', '01', '+1', '1.0', '1e0', ' 1', '', 'length', 'first', '-/0', '00/0'])(
  'no operation takes "%s" for an index',
  (index) => {
    for (const op of ['add', 'replace', 'remove']) {
      expect(() => apply(op, `/list/${index}`)).toThrow('The patch misses');
    }
  },
);

test.each([
  ['replace', '/list/-'],
  ['remove', '/list/-'],
  ['remove', '/list/2'],
  ['add', 'list/0'],
  ['add', '/a~2'],
  ['add', '/a~'],
])('%s at %s is an error', (op, path) => {
  expect(() => apply(op, path)).toThrow('The patch misses');
});

test('an operation that is unknown, or lacks its value, is an error', () => {
  expect(() => apply('test', '/list')).toThrow('A patch cannot "test"');
  const valueless = JSON.parse('[{ "op": "replace", "path": "/list" }]');
  expect(() => applyPatch(before, valueless)).toThrow('no value');
});
