import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText, plainTextInFull } from './plain.ts';
import { readMarkup } from './tree.ts';

/** The tree in short: `tag[children]`, with ⏎ for a line break and █ for a hidden spoiler. */
function sketch(nodes) {
  const parts = nodes.map((node) => {
    if (node.type === 'text') return node.text;
    if (node.text) return `${node.type}[${node.text}]`;
    if (node.type !== 'element') return { break: '⏎', spoiler: '█', rule: '—' }[node.type];
    const detail = node.href ?? node.start ?? node.done ?? node.align;
    return `${node.tag}${detail === undefined ? '' : `(${detail})`}[${sketch(node.children)}]`;
  });
  return parts.join('');
}

const chat = (text) => sketch(readMarkup(text, 'chat'));
const depthOf = (nodes) => Math.max(0, ...nodes.map(({ children = [] }) => 1 + depthOf(children)));

test.each([
  'https://example.org/d/1a-_Xy9_-Qz/edit',
  'https://example.org/a_(b)_c?x=1&copy=%D1%84#__top__',
  'http://example.org/карта_города_',
])('%s is a link with every character', (address) => {
  expect(chat(`See ${address}.`)).toBe(`p[See a(${address})[${address}].]`);
});

test.each([
  'файл_карта_города',
  '2 * 3 * 4',
  '2*3*4',
  '#1 fan',
  '# of guards',
  '<b>hi</b>',
  '&amp;',
  '1986. A good year',
  '[note]: https',
  '[x](javascript:alert(1))',
  '[x](/api/rooms)',
  'ftp://example.org and ana@example.org',
  '>_<',
  '-',
  '---',
  'a || b',
  '>'.repeat(4000),
  `${'- '.repeat(30)}deep`,
])('%s stays as typed in chat', (text) => {
  expect(chat(text)).toBe(`p[${text}]`);
});

test.each([
  ['[the map](https://example.org/m)', 'p[a(https://example.org/m)[the map]]'],
  ['![x](https://example.org/a.png)', 'p[a(https://example.org/a.png)[x]]'],
  ['![](https://a.test/)', 'p[a(https://a.test/)[https://a.test/]]'],
  ['**_Beware_**', 'p[strong[em[Beware]]]'],
  ['**Mara says *run***', 'p[strong[Mara says em[run]]]'],
  ['~~gone~~', 'p[s[gone]]'],
  ['\\*not italic\\*', 'p[*not italic*]'],
  ['彼は*静か*に', 'p[彼はem[静か]に]'],
  ['- Keys\n  - brass', 'ul[li[p[Keys]ul[li[p[brass]]]]]'],
  ['```\n  ||  ||\n1. >.<\n```', 'fence[  ||  ||\n1. >.<]'],
  ['```+--+\n|  |\n```', 'fence[+--+\n|  |]'],
  ['```text\na\n```', 'fence[a]'],
  ['~~~ a dream ~~~\nYou wake.', 'p[~~~ a dream ~~~⏎You wake.]'],
  ['> said\n\n    indented', 'blockquote[p[said]]p[indented]'],
  ['one\vtwo\u2028three\u0085four', 'p[one⏎two⏎three⏎four]'],
])('%j is drawn in chat', (text, drawn) => {
  expect(chat(text)).toBe(drawn);
});

test.each([
  ['## Vault\n3. left\n4. right', 'h2[Vault]ol(3)[li[p[left]]li[p[right]]]'],
  ['- [x] key\n- [ ] map', 'ul[li(true)[p[key]]li(false)[p[map]]]'],
  ['|a|b|\n|-|-:|\n|1| ||2|| |', 'table[thead[tr[th[a]th(right)[b]]]tbody[tr[td[1]td(right)[█]]]]'],
])('%j is drawn in long text', (text, drawn) => {
  expect(sketch(readMarkup(text, 'long'))).toBe(drawn);
});

test.each([
  ['It was ||the butler||!', 'p[It was █!]'],
  ['||https://example.org/butler|| ||_x_||', 'p[█ █]'],
  ['||[who](https://example.org/butler) `did` it||', 'p[█]'],
  ['`a || b` and ||the butler||', 'p[code[a || b] and █]'],
  ['**a ||the** butler\n\n- did it|| b', 'p[strong[a █]]ul[li[p[ b]]]'],
])('nothing of the spoiler in %j is in the tree', (text, drawn) => {
  expect(chat(text)).toBe(drawn);
});

test('plain words keep addresses and structure, and spoilers only for a record', () => {
  const text = '# Clues\n- *the* [map](https://a.test/m)\n  - [x] ||the butler||';
  expect(plainText(text, 'long')).toBe('Clues\n\n• the map (https://a.test/m)\n  ☑ [spoiler]');
  expect(plainTextInFull(text, 'long')).toContain('☑ ||the butler||');
});

test.each([
  '**a_'.repeat(1000),
  `${'*'.repeat(1999)}a${'*'.repeat(1999)}`,
  `${'!['.repeat(200)}a${'](http://a.test)'.repeat(200)}`,
  `${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'a\n'.repeat(100)}`,
])('awkward text %# makes a tree that is shallow, and no larger than itself', (text) => {
  const nodes = readMarkup(text, 'long');
  expect(depthOf(nodes)).toBeLessThan(6);
  expect(sketch(nodes).length).toBeLessThan(text.length * 2);
});

test('marks never cost a message any of its letters or digits', () => {
  const unit = fc.constantFrom(...'* ** _ ~~ || > - # [ ] \\ . a б 1'.split(' '), ' ', '\n');
  const lettersOf = (text) => text.replace(/[^\p{L}\d]/gu, '');
  const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    expect(lettersOf(plainTextInFull(text, 'chat'))).toBe(lettersOf(text));
  });
  fc.assert(property, { seed: 2026, numRuns: 2000 });
});
