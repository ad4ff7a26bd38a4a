import { describe, expect, test } from 'vitest';
import { GM_NOTES, GM_NOTES_VARIANTS, TEST_LIMITS } from '../testing/index.ts';
import { withinLimits } from './fitting.ts';
import { guessSceneLevel, outlineOf } from './outline.ts';
import { readNotes } from './read.ts';

const limits = TEST_LIMITS;

function read(text: string, options = {}) {
  const outline = outlineOf(text);
  const level = guessSceneLevel(outline);
  const hasPicture = (name) => name !== 'belfry.png';
  return readNotes(outline, { level, name: 'My notes', limits, hasPicture, ...options });
}

const scene = (body: string) => read(`## A scene\n${body}`, { level: 2 }).scenes[0];
const titles = (items) => items.map(({ title }) => title);
const names = (items) => items.map(({ name, hidden }) => (hidden ? `(${name})` : name));

test('notes become chapters, scenes and a page', () => {
  const { scenes, pages } = read(GM_NOTES);
  expect(scenes).toMatchObject([
    {
      title: 'The eel market',
      chapter: 'Low water SECRET-CHAPTER',
      game: 'tic',
      shown: 'Rain drums on the awnings, and *nobody* is buying.',
      picture: 'eel market.jpg',
      dice: { stakes: 10 },
      npcs: [
        { name: 'Mother Sedge', hidden: false, dice: { stakes: 6 } },
        { name: 'a ferry boy', hidden: false, dice: null },
        { name: 'SECRET-NPC', hidden: true, dice: null },
      ],
      notes:
        'SECRET-IN-QUOTE\n\n- [ ] Sedge trades news for salt\n' +
        '- [ ] One barrel rings when kicked SECRET-COMMENT\n\n' +
        '> [!warning] If they linger\n> SECRET-CALLOUT',
      warnings: [],
    },
    {
      title: 'The causeway floods',
      game: 'pips',
      dangerLevel: 3,
      timeframe: 'before the tide turns',
      dangers: [
        { name: 'the current', hidden: false },
        { name: 'a bolting pony', hidden: false },
        { name: 'SECRET-DANGER', hidden: true },
      ],
      shown: 'The road ahead shines, and then it moves.',
      notes: '',
    },
    {
      title: 'The belfry',
      chapter: 'High water',
      picture: 'belfry.png',
      notes: 'Only the top stair is dry. See [[The eel market]].\n\n![](maps/belfry.png)',
    },
  ]);
  expect(pages).toEqual([
    {
      title: 'The Drowned Bell',
      text: '---\ntags: [campaign, fenland]\n---\n\nThreads to pull: the abbot sold the bell himself. SECRET-PAGE',
    },
  ]);
});

test.each(Object.entries(GM_NOTES_VARIANTS))('with %s they give the same prep', (_how, text) => {
  expect(read(text)).toEqual(read(GM_NOTES));
});

test.each([0, 1, 2, 3])('with scenes at level %i no secret is dropped or shown', (level) => {
  const prep = read(GM_NOTES, { level });
  const secrets = (text) => new Set(text.match(/SECRET-[A-Z-]+/g));
  expect(secrets(JSON.stringify(prep))).toEqual(secrets(GM_NOTES));
  for (const { shown, npcs, dangers } of prep.scenes) {
    const seen = [...npcs, ...dangers].filter(({ hidden }) => !hidden);
    expect(JSON.stringify([shown, seen])).not.toContain('SECRET');
  }
});

describe('headings', () => {
  test.each([
    ['# Title\n## One\n## Two', ['One', 'Two']],
    ['# One\n> a\n## Loot\n## Traps\n## Exits\n# Two\nDL 2', ['One', 'Two']],
    ['## One\n### Read aloud\n> a\n### Notes\n## Two\n### Read aloud\n> b', ['One', 'Two']],
    ['# **One** {#one}\n\n# \n\n# 2\\. [[Places/Two]]\n\\# of guards: 3', ['One', '2. Two']],
    ['## One\nStakes: d6\n---\nIt rains.\n---\n## Two', ['One', 'Two']],
    ['## One\n```\n## Map\n%% north\n```\n%%\n## Cut\n%%\n## Two', ['One', 'Two']],
    ['Only a thought.\n> And a quote.', ['My notes']],
  ])('the scenes of %j are %j', (text, expected) => {
    expect(titles(read(text).scenes)).toEqual(expected);
  });

  test('those under NPCs and Handouts are no scenes', () => {
    const prep = read(
      '## Act 1\n### Gate\n> a\n### Yard\n> b\n## Key NPCs\n### Sedge - a spy\n> Sells eels\n\nStakes: d6\nLies.\n' +
        '## Handouts\n### Note\n> Come alone\n\nForged.',
    );
    expect(titles(prep.scenes)).toEqual(['Gate', 'Yard']);
    expect(prep.npcs).toMatchObject([
      { title: 'Sedge', shown: 'Sells eels', dice: { stakes: 6 }, notes: 'Sedge - a spy\n\nLies.' },
    ]);
    expect(prep.handouts).toMatchObject([{ title: 'Note', shown: 'Come alone' }]);
    expect(prep.pages).toEqual([{ title: 'Note', text: 'Forged.' }]);
  });

  test('a comment that is never closed is pointed out', () => {
    expect(outlineOf('# One\n%% later\n# Two').source.warnings).toEqual([
      '“%% later” is never closed, so all that follows it is read as notes.',
    ]);
  });
});

describe('fields', () => {
  test.each([
    'STAKES: D6',
    '**Stakes**: 1d6',
    '**Stakes: d6**',
    '- *stakes:* Routine',
    'Stakes:: 6',
    'Stakes d6',
    'Stakes:\n- d6',
    '> Stakes: **d6**',
  ])('%j sets the Stakes', (line) => {
    expect(scene(line)).toMatchObject({ dice: { stakes: 6 }, notes: '', shown: '', warnings: [] });
  });

  test.each([
    'Dangers: wind, wolves (hidden)',
    'dangers: wind; and wolves (Hidden).',
    'DL: 2 | Dangers: wind, wolves, hidden',
    '- **Dangers:**\n\t- wind\n\t- *(hidden)* wolves',
    '**Dangers**\n\n* wind  \n* **wolves (hidden)**',
    '### Dangers\n1. wind\n2. [[wolves]] - hidden',
    'Dangers: [[wind]] and [[wolves]] (hidden)',
    'Dangers:\n  wind\n  wolves [hidden]',
    '> Dangers:\n> • wind\n> • wolves (hidden)',
  ])('%j names two dangers', (text) => {
    const { game, dangers, notes, shown } = scene(text);
    expect([game, names(dangers), notes, shown]).toEqual(['pips', ['wind', '(wolves)'], '', '']);
  });

  test.each([
    ['Duke: secret lover of the queen', false],
    ['Duke - hidden agenda', false],
    ['Duke (hidden knife)', false],
    ['Duke (secret)', true],
    ['Duke: hidden in the crowd', true],
    ['Duke (d8, hidden until the toast)', true],
    ['Duke (hidden - enters last)', true],
  ])('%j is hidden: %s', (item, hidden) => {
    expect(scene(`NPCs:\n- ${item}`).npcs).toMatchObject([{ name: 'Duke', hidden }]);
  });

  test.each([
    ['Stakes: d7', 'The Stakes are d4, d6, d8, d10 or d12.'],
    ['Stakes: 4 hostages', 'The Stakes are d4, d6, d8, d10 or d12.'],
    ['DL: 9', 'A Danger Level is 1, 2, 3 or 4.'],
    ['DL: 2.5', 'A Danger Level is 1, 2, 3 or 4.'],
    ['Timeframe: an hour', 'Only a scene with a DL or dangers has one.'],
  ])('%j is pointed out and kept', (line, why) => {
    const warnings = [`“${line}” is kept in the notes. ${why}`];
    expect(scene(line)).toMatchObject({ dice: null, dangerLevel: null, notes: line, warnings });
  });

  test('dangers in a scene that says it is TIC are kept, and pointed out', () => {
    expect(scene('Game: TIC\nDangers: eels')).toMatchObject({
      game: 'tic',
      dangers: [{ name: 'eels' }],
      warnings: [expect.stringContaining('A TIC scene shows no dangers')],
    });
  });

  test('what is said of an NPC or a danger is for the GM', () => {
    const npcs = 'NPCs: Sedge (d6, Words d10) - a spy, and a poisoner, Tam: her son';
    const read = scene(`${npcs}\nDangers:\n- Hounds (hidden): fear fire\n  - cannot swim`);
    expect(names(read.npcs)).toEqual(['Sedge', 'Tam']);
    expect(read.npcs[0].dice).toEqual({ stakes: 6, choiceStakes: { words: 10 } });
    expect(read.dangers).toEqual([
      { name: 'Hounds', hidden: true, limits: 'fear fire\n\n- cannot swim' },
    ]);
    expect(read.notes).toBe(npcs);
  });
});

test.each([
  '> Rain.\nSECRET on the next line',
  '> Rain. <!-- SECRET -->',
  '> Rain. %%SECRET\n> over lines%%',
  '> Rain. %% SECRET, never closed',
  '> Rain.\n> > [!gm] Aside\n> > SECRET',
  '> Rain.\n> [!secret]-\n> SECRET',
  '> [!quote] SECRET speaker\n> Rain.',
  '> [!QUOTE]+ Rain.\n\n> [!note]\n> > [!quote]\n> > SECRET',
  '> Rain.\n\n> **GM note:** SECRET',
  '> [[SECRET|Rain]].',
  '> Rain.\n> ![[SECRET note]]',
  '> Rain.\n\n- If asked:\n  > SECRET',
])('of %j players read only the rain', (text) => {
  expect(scene(text)).toMatchObject({ shown: 'Rain.', notes: expect.stringContaining('SECRET') });
});

test.each([
  ['![[Art/old map.PNG|300]]', 'old map.PNG'],
  ['> ![](<art/old map.png> "A map")', 'old map.png'],
  ['![](..\\art\\old%20map%20(2).png)', 'old map (2).png'],
  ['# **![][image1]**\n\n[image1]: <data:image/png;base64,AAAA>', 'image1'],
  ['![](data:image/png;base64,AAA=)', 'picture 1'],
  ['> [!gm]\n> ![[map.png]]\n\n%%![[map.png]]%%', null],
])('the picture of %j is %j', (text, picture) => {
  expect(scene(text).picture).toBe(picture);
});

test('what is too long for a scene goes on in the notebook', () => {
  const lines = Array.from({ length: 2000 }, (_, index) => `Line ${index}.`);
  const title = 'A very long title '.repeat(5).trim();
  const { scenes, pages } = withinLimits(read(`# ${title}\n${lines.join('\n')}`), limits);
  expect(scenes[0].title).toMatch(/^A very long .{40,47}…$/);
  expect(scenes[0].warnings.at(-1)).toContain(`notebook page “${pages[0].title}”`);
  expect(pages.map(({ title }) => title.slice(-3))).toEqual(['(2)', '(3)']);
  const kept = [scenes[0].notes, ...pages.map(({ text }) => text)].join('\n');
  expect(kept).toBe([title, '', ...lines].join('\n'));
});

test.each([
  ['Rain%%a lie%%falls %% twice %%.', 'Rain a lie falls twice.'],
  ['%%\nTwo\nlines\n%%', 'Two\nlines'],
  ['Rain. <!-- A lie. -->', 'Rain. A lie.'],
  ['Rain. %% Never closed', 'Rain. Never closed'],
  ['A 100%% chance\n```\n%%code%%\n```', 'A 100%% chance\n```\n%%code%%\n```'],
])('the comments of %j come without their signs', (text, notes) => {
  expect(scene(text).notes).toBe(notes);
});
