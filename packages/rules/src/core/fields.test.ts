import { expect, test } from 'vitest';
import { TEST_LIMITS } from '../testing/index.ts';
import { createFields } from './fields.ts';
import { parseInput } from './parse.ts';

const fields = createFields(TEST_LIMITS);
const read = (field, input) => {
  const parsed = parseInput(field, input);
  return parsed.ok ? parsed.value : parsed.refusal;
};

test.each(['Zoë 🎲', "O'Neil & Sons", '李雷', 'ليلى', 'W'.repeat(60), '<b>hi</b>'])(
  'the name %s is kept whole',
  (name) => expect(read(fields.name, name)).toBe(name),
);

test('a name is trimmed and put on one line', () => {
  expect(read(fields.name, '  Ana \n\t Lee ')).toBe('Ana Lee');
});

test.each(['', '   ', '\u200b\u200d', '\u3164', '\0'])('the blank name %j is refused', (name) => {
  expect(read(fields.name, name)).toEqual({ code: 'invalid', message: 'A name cannot be empty.' });
});

test('length is counted in characters as people see them', () => {
  expect(read(fields.name, '🇵🇹'.repeat(60))).toBe('🇵🇹'.repeat(60));
  expect(read(fields.name, '🇵🇹'.repeat(61))).toEqual({
    code: 'limit',
    message: 'A name can have at most 60 characters.',
  });
  expect(read(fields.text, 'a'.repeat(4000))).toHaveLength(4000);
  expect(read(fields.text, 'a'.repeat(4001)).code).toBe('limit');
});

test('one character cannot carry a pile of combining marks', () => {
  expect(read(fields.name, `a${'\u0334'.repeat(500)}`).code).toBe('limit');
});

test('a text keeps its paragraphs and loses what no store or page can hold', () => {
  expect(read(fields.text, 'one\r\n\r\ntwo\0 \ud800 \u202ethree')).toBe('one\n\ntwo \ufffd three');
});
