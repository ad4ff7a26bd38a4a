import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paragraphsOf, runsOf } from './emphasis.ts';

function drawn(text) {
  const marked = runsOf(text).map(({ text, italic, bold }) => {
    const style = `${bold ? 'B' : ''}${italic ? 'I' : ''}`;
    return style ? `${style}[${text}]` : text;
  });
  return marked.join('');
}

test.each([
  ['a *quiet* word', 'a I[quiet] word'],
  ['_a_, **b** and ***c***!', 'I[a], B[b] and BI[c]!'],
  ['**do *not* move**', 'B[do ]BI[not]B[ move]'],
  ['*unclosed and *closed*', '*unclosed and I[closed]'],
  ['彼は*静か*に', '彼はI[静か]に'],
])('%s is emphasised', (text, result) => {
  expect(drawn(text)).toBe(result);
});

test.each(['2*3*4', 'snake_case_name', 'a * b * c', '*unclosed', '****', '*two\nlines*'])(
  '%j stays as typed',
  (text) => {
    expect(drawn(text)).toBe(text);
  },
);

test('a blank line starts a paragraph, and a single break does not', () => {
  const texts = paragraphsOf('one\ntwo\n \n\nthree').map(([run]) => run.text);
  expect(texts).toEqual(['one\ntwo', 'three']);
});

test('emphasis never loses or reorders anything but its own marks', () => {
  const unmarked = (text) => text.replace(/[*_]/g, '');
  const texts = fc.string({ unit: fc.constantFrom('*', '*', '_', ' ', 'a', 'b', '\n', '🎲') });
  const property = fc.property(texts, (text) => {
    const shown = runsOf(text).map((run) => run.text);
    expect(unmarked(shown.join(''))).toBe(unmarked(text));
  });
  fc.assert(property, { seed: 2026, numRuns: 2000 });
});
