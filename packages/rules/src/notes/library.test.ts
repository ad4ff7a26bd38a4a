import { expect, test } from 'vitest';
import { emptyLibrary } from '../table/prep/shelves.ts';
import { TEST_LIMITS } from '../testing/index.ts';
import { previewNotes } from './preview.ts';

const SCENE = '# Act 1\n## The court\nStakes: d6\nNPCs: Magistrate (d8, hidden)\n';
const WARNING = 'Magistrate is hidden, so will enter with their dice from the roster instead.';

function preview(text: string, library = emptyLibrary()) {
  return previewNotes({
    ...{ text, name: 'Prep', level: 2, pictures: new Map() },
    ...{ library, limits: TEST_LIMITS, update: null, keepNotes: true },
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
