import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caretAfter, mergeTexts, mergeTitles } from './merge.ts';

test.each([
  ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['different words of a line', 'the old duke', 'THE old duke', 'the old king', 'THE old king'],
  [
    'neighbouring tasks',
    '- [ ] a\n- [ ] b',
    '- [x] a\n- [ ] b',
    '- [ ] a\n- [x] b',
    '- [x] a\n- [x] b',
  ],
  ['new lines in one place', 'a', 'a\nmine', 'a\ntheirs', 'a\nmine\ntheirs'],
  ['new words in one place', 'a', 'a mine', 'a theirs', 'a mine theirs'],
  ['an empty page', '', 'mine', 'theirs', 'mine\ntheirs'],
  ['the same word', 'he is old', 'he is young', 'he is dead', 'he is young\nhe is dead'],
  ['a line that the other deleted', 'a\nb\nc', 'a\nc', 'a\nbee\nc', 'a\nbee\nc'],
  ['an earlier draft of the same words', 'a', 'a\nthe duke lies', 'a\nthe du', 'a\nthe duke lies'],
])('two edits of %s are both kept', (_case, base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
});

test('no word that either wrote is lost, wherever they wrote it', () => {
  const words = fc.array(fc.constantFrom(' the', ' duke', '\n', '\n- lies'), { maxLength: 12 });
  const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(2)), { minLength: 1, maxLength: 3 });
  function edited(base, changes, author) {
    const text = [...base];
    changes.forEach(([at, cut], index) => text.splice(at, cut, ` <${author}${index}>`));
    return text.join('');
  }
  const property = fc.property(words, edits, edits, (base, one, other) => {
    const [mine, theirs] = [edited(base, one, 'mine'), edited(base, other, 'theirs')];
    const merged = mergeTexts(base.join(''), mine, theirs);
    for (const word of (mine + theirs).match(/<\w+>/g)) expect(merged).toContain(word);
  });
  fc.assert(property, { seed: 18, numRuns: 500 });
});

test.each([
  ['after', 'one| two', 'one| two three'],
  ['before', 'one| two', 'zero one| two'],
  ['on both sides of', 'one|', 'zero one| two'],
])('the caret keeps its place when text arrives %s it', (_where, before, after) => {
  const [from, to] = [before, after].map((text) => text.replace('|', ''));
  expect(caretAfter(from, to, before.indexOf('|'))).toBe(after.indexOf('|'));
});

test.each([
  ['Ideas', 'Villains', 'Villains'],
  ['Villains', 'Ideas', 'Villains'],
  ['Villains', 'Vill', 'Villains'],
  ['Villains', 'Act two', 'Villains / Act two'],
])('a page called Ideas that is renamed %s here and %s there is %s', (mine, theirs, title) => {
  expect(mergeTitles('Ideas', mine, theirs)).toBe(title);
});
