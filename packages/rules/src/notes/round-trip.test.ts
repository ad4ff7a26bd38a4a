import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFields } from '../core/fields.ts';
import { emptyLibrary, SHELF_RULES, SHELVES } from '../table/prep/shelves.ts';
import { TEST_LIMITS } from '../testing/index.ts';
import { prepOf, previewNotes, writeNotes } from './index.ts';
import { NOTHING, SIGNATURE } from './source.ts';

const limits = TEST_LIMITS;
const fields = createFields(limits);

const MARKS = [
  ...'\\*_`~#>-+=|:;,.()[]!%&<{}^$"\t •—é🎲',
  ...['%%', '<!--', '-->', '**', '[[', ']]', '![[a.png]]', '![a](b.png)', '[[a|b]]', ' - ', ': '],
  ...['(hidden)', 'hidden', '(d6)', 'none', 'and ', 'NPCs', 'Notebook', 'Scenes', 'Rain', '5'],
  ...['&nbsp;', '&amp;', ' ^id', ' {#id}', ' | DL: 3', NOTHING],
];
const LINES = [
  ...['', '', '# Title', '## Chapter', '### Scene', '#### Part', '# NPCs', '#', '---', '===', '-'],
  ...['> Quoted', '> [!quote] Read aloud', '> [!gm]', '[!quote]', '- item', '  - nested', '1. a'],
  ...['Stakes: d6', '**DL:** 9', 'DL 3', 'Dangers:', 'NPCs', '#### Dangers', 'Game: pips', '```'],
  ...[
    '~~~',
    '    indented',
    '- [x] done',
    'GM note: x',
    'Note (a: b): c',
    '[image1]: <data:image/png;base64,AAAA>',
    SIGNATURE,
  ],
];

const marks = fc.array(fc.constantFrom(...MARKS), { maxLength: 4 }).map((all) => all.join(''));
const name = marks.filter((text) => fields.name.safeParse(text).success);
const text = fc
  .array(fc.oneof(marks, fc.constantFrom(...LINES)), { maxLength: 7 })
  .map((lines) => lines.join('\n'));
const few = (item) => fc.array(item, { maxLength: 3 });
const die = fc.constantFrom(4, 6, 8, 10, 12);
const dice = { stakes: die, choiceStakes: fc.dictionary(fc.constantFrom('words', 'chaos'), die) };
const item = (plan, beside = {}) =>
  fc.record({ id: fc.constant('lsomething'), plan: fc.record(plan), ...beside });

const libraries = fc.record({
  scenes: few(
    item(
      {
        ...dice,
        game: fc.constantFrom('tic', 'pips'),
        title: name,
        readAloud: text,
        notes: text,
        timeframe: fc.oneof(fc.constant(''), name),
        dangerLevel: fc.constantFrom(1, 2, 3, 4),
        dangers: few(fc.record({ name, hidden: fc.boolean(), limits: text })),
      },
      {
        chapter: fc.oneof(fc.constantFrom('', 'Act 1'), name),
        cast: few(fc.record({ name, hidden: fc.boolean() })),
      },
    ),
  ),
  npcs: few(item({ ...dice, name, line: marks, notes: text })),
  handouts: few(item({ title: name, text })),
  pages: few(item({ title: name, text })),
});

/** As the server would store it. */
function stored(library) {
  const checked = (shelf) =>
    library[shelf].map((one) => SHELF_RULES[shelf].item(fields).parse(one));
  return Object.fromEntries(SHELVES.map((shelf) => [shelf, checked(shelf)]));
}

test('a library that is written as Markdown imports again as the same text', () => {
  const property = fc.property(libraries, (typed) => {
    const written = prepOf(stored(typed));
    const { items, prep, warnings } = previewNotes({
      ...{ text: writeNotes(written), name: 'Prep', level: null, pictures: new Map() },
      ...{ library: emptyLibrary(), limits, update: null, keepNotes: true },
    });
    const read = prepOf(stored(items));
    // Those whom only a scene named have joined the roster, after the others.
    read.npcs.length = written.npcs.length;
    const lowered = ({ npcs, ...scene }) => [scene, JSON.stringify(npcs).toLowerCase()];
    expect({ ...read, scenes: read.scenes.map(lowered) }).toEqual({
      ...written,
      scenes: written.scenes.map(lowered),
    });
    const all = [...warnings, ...prep.scenes.flatMap((scene) => scene.warnings)];
    // A library's TIC scene may hold the dangers that it had as a pip scene.
    expect(all.filter((warning) => !warning.startsWith('A TIC scene shows no'))).toEqual([]);
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});
