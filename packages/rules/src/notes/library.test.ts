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

test('a newcomer joins the roster with the dice of their first scene, described or not', () => {
  const scene = '# Act 1\n## The gate\nNPCs: Alder (d12), Birch (d10)\n';
  const { items } = preview(`${scene}# NPCs\n## Birch\n> Tall and pale.`);
  expect(items.npcs.map(({ plan }) => [plan.name, plan.stakes])).toEqual([
    ['Birch', 10],
    ['Alder', 12],
  ]);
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
  expect(items.npcs).toMatchObject([{ id: 'magistrate', plan: { ...npcs[0].plan, stakes: 8 } }]);
  expect(items.scenes[0].cast).toEqual([{ npc: 'magistrate', name: 'Magistrate', hidden: true }]);
  expect(prep.scenes[0].warnings).toEqual([]);
});

describe('a file that is imported again', () => {
  const OLD = 'The miller hides the ledger under the third sack.';
  const NEW = 'The miller’s wife hides the ledger under the last sack.';
  const PLAYED = 'Ana owes the miller a sack of flour.';

  /** The library after an import of `notes`, and whatever `play` then did to them. */
  function libraryOf(notes: string, play = (text) => text, picture = null) {
    const [{ plan, fromFile }] = preview(`## The mill\n${notes}`).items.scenes;
    const scene = { id: 'mill', fromFile, plan: { ...plan, picture, notes: play(plan.notes) } };
    return { ...emptyLibrary(), scenes: [scene] };
  }

  function notesAfter(notes: string, library, choices?) {
    return preview(`## The mill\n${notes}`, library, choices).items.scenes[0].plan.notes;
  }

  test('loses what its author reworded or cut, and keeps what play wrote, however alike', () => {
    const library = libraryOf(`${OLD}\nA cut idea.`, (text) => `${text}\n${PLAYED}`);
    const edited = `${NEW}\n${PLAYED.replace('Ana', 'Imke')}`;
    expect(notesAfter(edited, library)).toBe(`${edited}\n\n${PLAYED}`);
  });

  test('lets the GM keep or drop each passage, and remembers what was kept', () => {
    const library = libraryOf(OLD, (text) => `${text}\n\n${PLAYED}`);
    const passages = preview(`## The mill\n${NEW}`, library).prep.scenes[0].onlyInLibrary;
    const keepPassages = new Map(passages.map(({ key, isKept }) => [key, !isKept]));
    const { items } = preview(`## The mill\n${NEW}`, library, { keepPassages });
    expect(items.scenes[0].plan.notes).toBe(`${NEW}\n\n${OLD}`);
    expect(notesAfter(NEW, items)).toBe(`${NEW}\n\n${OLD}`);
  });

  test('keeps a line that play added to, and a note that has been through a download', () => {
    const library = libraryOf(OLD, (text) => `${text} They found it.\n${PLAYED}`);
    const { items } = preview(`## The mill\n${library.scenes[0].plan.notes}`, library);
    expect(notesAfter(NEW, items)).toBe(`${NEW}\n\n${OLD} They found it.\n${PLAYED}`);
  });

  describe('after an edit in the app', () => {
    const file = (text, dice = 'd6') =>
      `## The mill\n> ${text}\nStakes: ${dice}\n# Handouts\n## A letter\n> ${text}`;
    const edited = () => {
      const { items } = preview(file(OLD));
      Object.assign(items.scenes[0].plan, { readAloud: PLAYED, stakes: 12 });
      items.handouts[0].plan.text = PLAYED;
      return items;
    };
    const valuesOf = ({ items: { scenes, handouts } }) => [
      scenes[0].plan.readAloud,
      handouts[0].plan.text,
      scenes[0].plan.stakes,
    ];

    test('keeps what the file has not changed, however often it comes', () => {
      const again = preview(file(OLD), edited());
      expect(valuesOf(again)).toEqual([PLAYED, PLAYED, 12]);
      expect(valuesOf(preview(file(OLD), again.items))).toEqual([PLAYED, PLAYED, 12]);
      expect(valuesOf(preview(file(OLD), edited(), { keepNotes: false }))).toEqual([OLD, OLD, 6]);
    });

    test('takes what the file has changed, and offers the text that it replaces', () => {
      const changed = preview(file(NEW, 'd10'), edited());
      expect(valuesOf(changed)).toEqual([NEW, NEW, 10]);
      const keepPassages = new Map([[changed.prep.handouts[0].rewritten.key, true]]);
      expect(valuesOf(preview(file(NEW), edited(), { keepPassages }))).toEqual([NEW, PLAYED, 12]);
    });

    test('merges the dangers and the NPCs of a scene by name', () => {
      const scene = (dangers, npcs) => `## The belfry\nDL: 2\nDangers: ${dangers}\nNPCs: ${npcs}`;
      const { items } = preview(scene('Wind, Stairs, Bats', 'Oll'));
      const [{ plan, cast }] = items.scenes;
      plan.dangers[1].name = 'Burning stairs';
      plan.dangers.push({ name: 'The boy', limits: 'Will not hurt Ines', hidden: true });
      cast.push({ name: 'Pym', hidden: true });

      const [after] = preview(scene('Wind, Stairs, Gulls', 'Oll, Crake'), items).items.scenes;
      const namesIn = (list) => list.map(({ name }) => name);
      expect(namesIn(after.plan.dangers)).toEqual(['Wind', 'Gulls', 'Burning stairs', 'The boy']);
      expect(after.plan.dangers[3].limits).toBe('Will not hurt Ines');
      expect(namesIn(after.cast)).toEqual(['Oll', 'Crake', 'Pym']);
    });

    test('keeps a danger that the file renames if it has limits or a track, and says so', () => {
      const scene = (dangers) => `## The crypt\nDangers: ${dangers}`;
      const { items } = preview(scene('Monks, Water, Bats'));
      items.scenes[0].plan.dangers[0].limits = 'Cannot cross salt';
      items.scenes[0].tracks = [{ name: 'Water', segments: 4 }];

      const { prep } = preview(scene('Friars, Flood, Gulls'), items);
      const [{ dangers, warnings }] = prep.scenes;
      expect(dangers.map(({ name }) => name)).toEqual([
        'Friars',
        'Flood',
        'Gulls',
        'Monks',
        'Water',
      ]);
      expect(dangers[3].limits).toBe('Cannot cross salt');
      expect(warnings).toEqual([
        expect.stringContaining('Monks'),
        expect.stringContaining('Water'),
      ]);
    });

    test('asks nothing of a text that only the file has changed', () => {
      const { prep } = preview(file(NEW), preview(file(OLD)).items);
      expect([prep.scenes[0].rewritten, prep.handouts[0].rewritten]).toEqual([
        undefined,
        undefined,
      ]);
    });
  });

  test('leaves a task ticked when it is reworded, and no other', () => {
    const library = libraryOf(`- [ ] ${OLD}`, (text) => text.replace('[ ]', '[x]'));
    const tasks = (box) => `- [${box}] ${NEW}\n- [ ] The weir floods.`;
    expect(notesAfter(tasks(' '), library)).toBe(tasks('x'));
  });

  test('gives one tick to one task, and none for a task that play wrote', () => {
    const play = (text) => `${text.replace('[ ]', '[x]')}\n- [x] Give Ana her letter`;
    const library = libraryOf('- [ ] Bribe the guard at the north gate', play);
    const file = [
      '- [ ] Bribe a guard at the north gate',
      '- [ ] Kill the guard at the south gate',
      '- [ ] Give Bruno her letter',
    ];
    expect(notesAfter(file.join('\n'), library).match(/\[x\] .*/g)).toEqual([
      '[x] Bribe a guard at the north gate',
      '[x] Give Ana her letter',
    ]);
  });

  test('keeps a note from play that has overflowed on to a page', () => {
    const lines = (count) => Array.from({ length: count }, (_, at) => `Sack ${1000 + at}.`);
    const fileOf = (count) => lines(count).join('\n');
    const full = Math.floor(TEST_LIMITS.textLength / 'Sack 1000.\n'.length);
    const library = libraryOf(fileOf(full - 9), (text) => `${text}\n\n${PLAYED}`);
    const { items } = preview(`## The mill\n${fileOf(full)}`, library);
    const pages = items.pages.map((page) => ({ ...page, id: 'overflow' }));
    const last = preview(`## The mill\n${fileOf(full + 9)}`, { ...items, pages });
    expect(last.items.pages.map(({ plan }) => plan.text).join()).toContain(PLAYED);
  });

  test('misses a picture only where there is none', () => {
    const text = `## The mill\n![[mill.png]]\n${OLD}\n## The weir\n![[mill.png]]`;
    const { items, prep } = preview(text, libraryOf(OLD, undefined, 'millpicture'));
    expect(items.scenes.map(({ plan }) => [plan.picture, plan.notes])).toEqual([
      ['millpicture', OLD],
      [null, '![[mill.png]]'],
    ]);
    expect(prep.scenes.map(({ lacksPicture }) => lacksPicture)).toEqual([undefined, true]);
  });
});

const WHOLE = [
  '# Act 1\n## The mill\nNPCs: Oll, Crake (d6)\n## The weir\nNPCs: Oll (d10), Crake (d12)',
  '# NPCs\n## Oll\n> Floury.\n\nStakes: d8',
  '# Handouts\n## A letter\n> Come.',
  '# Notebook\n## Ideas\nEels.',
].join('\n');

/** The library after an import of `WHOLE`. */
function stocked() {
  return JSON.parse(JSON.stringify(preview(WHOLE).items).replaceAll('fromnotes', 'held'));
}

describe('what was renamed in the app', () => {
  function renamed() {
    const library = stocked();
    for (const shelf of ['scenes', 'handouts', 'pages']) library[shelf][0].plan.title = 'Renamed';
    for (const { plan } of library.npcs) plan.name = `Old ${plan.name}`;
    return library;
  }
  const titlesIn = ({ prep }) =>
    Object.values(prep).flatMap((shelf) => shelf.map(({ title, updates }) => updates && title));

  test('is not added again and keeps its name, however often the file comes', () => {
    const library = renamed();
    const again = preview(WHOLE, library);
    const titles = ['Renamed', 'The weir', 'Old Oll', 'Renamed', 'Renamed'];
    expect(titlesIn(again)).toEqual(titles);
    const npcs = [...again.items.npcs, library.npcs[1]];
    expect(titlesIn(preview(WHOLE, { ...again.items, npcs }))).toEqual(titles);
  });

  test('is the NPC whom a new scene means by the old name', () => {
    const library = renamed();
    const { items } = preview(`# Act 1\n## The ford\nNPCs: Oll, Crake\n${WHOLE}`, library);
    expect(items.scenes[0].cast.map(({ npc }) => npc)).toEqual(library.npcs.map(({ id }) => id));
  });

  test('takes the name in the file when nothing is kept', () => {
    const again = preview(WHOLE, renamed(), { keepNotes: false });
    expect(titlesIn(again)).toEqual(['The mill', 'The weir', 'Oll', 'A letter', 'Ideas']);
  });
});

describe('a chapter that was renamed in the app', () => {
  function chaptersAfter(text: string, choices = {}) {
    const library = stocked();
    for (const scene of library.scenes) scene.chapter = 'The river';
    const { items } = preview(text, library, choices);
    const again = preview(text, { ...library, scenes: items.scenes }, choices);
    expect(again.items.scenes).toEqual(items.scenes);
    return items.scenes.map(({ id, chapter }) => [id.startsWith('held'), chapter].join());
  }

  test('keeps its name and its scenes, and takes those that are new to it', () => {
    const longer = WHOLE.replace('## The weir', '## The ford\n## The weir');
    expect(chaptersAfter(longer)).toEqual(['true,The river', 'false,The river', 'true,The river']);
  });

  test('takes the name in the file if that has changed, or when nothing is kept', () => {
    expect(chaptersAfter(WHOLE.replace('Act 1', 'Act I'), { update: true })[0]).toBe('true,Act I');
    expect(chaptersAfter(WHOLE, { keepNotes: false })[0]).toBe('true,Act 1');
  });
});

test('the preview counts as updated only what would change', () => {
  function changedBy(text: string, choices = {}) {
    const library = stocked();
    library.scenes[1].plan.notes = 'Written in play.';
    const all = Object.values(preview(text, library, choices).prep).flat();
    return all.filter(({ isUnchanged }) => !isUnchanged).map(({ title }) => title);
  }
  expect(changedBy(WHOLE)).toEqual([]);
  expect(changedBy(WHOLE.replace('# Act 1\n', ''))).toEqual([]);
  expect(changedBy(WHOLE, { keepNotes: false })).toEqual(['The weir']);
  expect(changedBy(WHOLE.replace('Act 1', 'Act 2'), { update: true })).toHaveLength(2);
  expect(changedBy(WHOLE.replace('Floury', 'Pale').replace('Eels', 'Pike'))).toEqual([
    'Oll',
    'Ideas',
  ]);
  const pictures = new Map([['seal.png', 'seal']]);
  expect(changedBy(WHOLE.replace('> Come.', '> Come.\n\n![[seal.png]]'), { pictures })).toEqual([
    'A letter',
  ]);
});
