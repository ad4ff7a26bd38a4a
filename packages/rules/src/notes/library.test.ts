import { describe, expect, test } from 'vitest';
import { emptyLibrary } from '../table/prep/shelves.ts';
import { TEST_LIMITS } from '../testing/index.ts';
import { previewNotes } from './preview.ts';

const SCENE = '# Act 1\n## The court\nStakes: d6\nNPCs: Magistrate (d8, hidden)\n';
const WARNING = 'Magistrate is hidden, so will enter with their dice from the roster instead.';

function preview(text: string, library = emptyLibrary(), choices = {}) {
  return previewNotes({
    ...{ text, name: 'Prep', level: 2, pictures: new Map() },
    ...{ library, limits: TEST_LIMITS, update: null, keepNotes: true },
    ...choices,
  });
}

test.each([
  ['no heading of their own', ''],
  ['a heading without dice', '# NPCs\n## Magistrate\n> She never blinks.'],
  ['a heading with the same dice', '# NPCs\n## Magistrate\nStakes: d8'],
])('a hidden NPC with %s has the dice that their scene names', (_how, card) => {
  const { items, prep } = preview(SCENE + card);
  expect(items.npcs).toMatchObject([{ plan: { name: 'Magistrate', stakes: 8 } }]);
  expect(items.scenes[0].cast).toEqual([
    { npc: items.npcs[0].id, name: 'Magistrate', hidden: true },
  ]);
  expect(prep.scenes[0].warnings).toEqual([]);
});

test('the preview warns of dice that a hidden NPC will not enter with', () => {
  const card = '# NPCs\n## Magistrate\nStakes: d12';
  const inFile = preview(SCENE + card);
  const inLibrary = preview(SCENE, { ...emptyLibrary(), npcs: inFile.items.npcs });
  expect(inFile.items.npcs[0].plan.stakes).toBe(12);
  for (const { prep } of [inFile, inLibrary]) {
    expect(prep.scenes).toMatchObject([{ npcs: [{ dice: null }], warnings: [WARNING] }]);
  }
});

test('a hidden NPC whom the roster has without dice gains them, and loses nothing', () => {
  const lastWeek = preview(
    '# Act 1\n## Dock\nRain.\n# NPCs\n## Magistrate\n> She never blinks.\n\nShe is bribed.',
  );
  const npcs = lastWeek.items.npcs.map(({ plan }) => ({
    id: 'magistrate',
    plan: { ...plan, portrait: 'face' },
  }));
  expect(npcs).toMatchObject([{ plan: { stakes: null, notes: 'She is bribed.' } }]);

  const { items, prep } = preview(SCENE, { ...emptyLibrary(), npcs });
  expect(items.npcs).toEqual([{ id: 'magistrate', plan: { ...npcs[0].plan, stakes: 8 } }]);
  expect(items.scenes[0].cast).toEqual([{ npc: 'magistrate', name: 'Magistrate', hidden: true }]);
  expect(prep.scenes[0].warnings).toEqual([]);
});

describe('a file that is imported again', () => {
  const OLD = 'The miller hides the ledger under the third sack.';
  const NEW = 'The miller’s wife hides the ledger under the last sack.';
  const PLAYED = 'Ana owes the miller a sack of flour.';

  function libraryOf(notes: string, picture = null) {
    const { items } = preview(`## The mill\n${notes}`);
    const scenes = items.scenes.map(({ plan }) => ({ id: 'mill', plan: { ...plan, picture } }));
    return { ...emptyLibrary(), scenes };
  }

  test.each([
    [OLD, NEW],
    ['粉屋は三つ目の袋の下に帳簿を隠している。', '粉屋の妻は三つ目の袋の下に帳簿を隠している。'],
  ])('rewords “%s”, and keeps what play wrote', (old, reworded) => {
    const { items } = preview(`## The mill\n${reworded}`, libraryOf(`${old}\n${PLAYED}`));
    expect(items.scenes[0].plan.notes).toBe(`${reworded}\n\n${PLAYED}`);
  });

  test('lets the GM keep or drop each passage', () => {
    const library = libraryOf(`${OLD}\n\nA cut idea.\n\n${PLAYED}`);
    const [old, cut] = preview(`## The mill\n${NEW}`, library).prep.scenes[0].onlyInLibrary;
    const keepPassages = new Map([old, cut].map(({ key, isKept }) => [key, !isKept]));
    const { items } = preview(`## The mill\n${NEW}`, library, { keepPassages });
    expect(items.scenes[0].plan.notes).toBe(`${NEW}\n\n${OLD}\n\n${PLAYED}`);
  });

  test('takes words that play added to a line for no rewording', () => {
    const { items } = preview(`## The mill\n${OLD}`, libraryOf(`${OLD} They found it.`));
    expect(items.scenes[0].plan.notes).toContain('They found it.');
  });

  test('misses a picture only where there is none', () => {
    const text = `## The mill\n![[mill.png]]\n${OLD}\n## The weir\n![[mill.png]]`;
    const { items, prep } = preview(text, libraryOf(OLD, 'millpicture'));
    expect(items.scenes.map(({ plan }) => [plan.picture, plan.notes])).toEqual([
      ['millpicture', OLD],
      [null, '![[mill.png]]'],
    ]);
    expect(prep.scenes.map(({ lacksPicture }) => lacksPicture)).toEqual([undefined, true]);
  });
});
