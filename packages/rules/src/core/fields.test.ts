import { expect, test } from 'vitest';
import { TEST_LIMITS } from '../testing/index.ts';
import { createFields, initialOf } from './fields.ts';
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

const ZALGO = 'he comes'.replace(/\w/g, `$&${'\u0334\u0316\u0352'.repeat(20)}`);

test.each([
  ['Zalgo', ZALGO],
  ['Thai', 'น้ำที่นี่'.repeat(1300)],
  ['Hindi', 'क्षत्रिय स्त्री'.repeat(400)],
  ['families', '👨‍👩‍👧‍👦'.repeat(1900)],
  ['flags', '🇵🇹'.repeat(4000)],
  ['Korean as macOS spells it', '한'.normalize('NFD').repeat(4000)],
])('a text of %s is kept', (_kind, text) => {
  expect(read(fields.text, text)).toBe(text.normalize());
});

test('a pile of marks is refused with its limit, even when control characters break it up', () => {
  const message = 'A character can carry at most 100 accents or other marks.';
  const pile = '\u0334'.repeat(100);
  expect(read(fields.text, `a${pile}`)).toBe(`a${pile}`);
  expect(read(fields.text, `a${pile}\u0334`)).toEqual({ code: 'limit', message });
  expect(read(fields.text, `a${pile}\0${pile}`)).toEqual({ code: 'limit', message });
});

test('stored text keeps a pile of marks', () => {
  const text = `a${'\u0334'.repeat(500)}`;
  expect(read(createFields(TEST_LIMITS, { stored: true }).text, text)).toBe(text);
});

test('the initial of a name is a whole character', () => {
  expect(['🇵🇹 Rui', 'น้ำ', ''].map(initialOf)).toEqual(['🇵🇹', 'น้ำ', '']);
  expect(['the dog', 'The Cardinal', 'Theo', 'The'].map(initialOf)).toEqual(['D', 'C', 'T', 'T']);
});

test('every kind of line end is kept as one, and so is the indentation of a list', () => {
  const { text, name } = fields;
  expect(text.parse('one\vtwo\u2028three\u0085four')).toBe('one\ntwo\nthree\nfour');
  expect(text.parse('\n \n  - a\n  - b\n')).toBe('  - a\n  - b');
  expect(name.parse('  Ana\vMaria')).toBe('Ana Maria');
});
