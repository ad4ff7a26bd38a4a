import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import {
  CHOICES,
  createFields,
  parseInput,
  handoutPlan,
  preparedScene,
  waitingOn,
  wordsFor,
} from '../index.ts';
import {
  LUCREZIA,
  pick,
  playAtRandom,
  seededRandom,
  TestRoom,
  pipsCandidates,
  TEST_LIMITS,
  allTicCandidates,
} from '../testing/index.ts';
import { importedState, portableRoomOf } from './portable.ts';
import { exportedEntry, readExported, whyNotCounters } from './reading.ts';
import { readRoomAtOnce } from '../testing/importing.ts';

/** Multiplies the random runs, for a longer search. */
const RUNS = Number(process.env.IMPORT_RUNS ?? 1);
const copy = (value) => JSON.parse(JSON.stringify(value));

const LOWEST_LIMITS = {
  nameLength: 1,
  textLength: 1,
  seats: 4,
  characters: 3,
  listItems: 2,
  ledgerItems: 2,
  formulaDice: 1,
};

function fileOf(room) {
  const feed = room.feed().map((entry) => ({ audience: 'everyone', entry }));
  return copy({ room: portableRoomOf(room.state), feed });
}

/** Gives the refusal's message, or null. */
function whyNotImport({ room, feed }, limits = TEST_LIMITS) {
  const parts = [
    readRoomAtOnce(room, limits),
    ...feed.map((item) => readExported(exportedEntry, item, limits)),
  ];
  const refusal =
    parts.find(({ ok }) => !ok)?.refusal ?? whyNotCounters(parts[0].value, feed.length);
  return refusal?.message ?? null;
}

function importInto(room, file) {
  const portable = readRoomAtOnce(file.room, room.environment.limits).value;
  const parts = {
    library: { scenes: [], handouts: [] },
    feedEntries: file.feed.length,
    formerPlayers: {},
  };
  room.state = importedState(room.state, portable, { ...parts, boards: room.state.table.boards });
  return room;
}

function tableCandidates({ game, safety, gm }, _actor, random) {
  const character = pick([null, ...game.characters], random);
  return [
    { type: 'safety.resume', card: safety.card },
    ...[
      { type: 'undo', step: gm?.undo?.step },
      { type: 'safety.pause' },
      { type: 'safety.addBoundary', kind: 'veil', text: 'X' },
      { type: 'cast.create', name: 'W', spread: LUCREZIA },
      { type: 'cast.retire', character: character?.id, retired: !character?.retired },
      { type: 'portrait.set', character: character?.id, image: 'picture1' },
      { type: 'ledger.add', kind: 'bargain', character: character?.id, text: 'X' },
      { type: 'clock.start', name: 'C', segments: 4 },
      { type: 'clock.set', clock: game.props.clocks[0]?.id, filled: 3 },
      { type: 'tic.addNpc', name: 'N' },
      { type: 'scene.start', plan: { game: 'pips', dangers: [{ name: 'D' }] } },
    ].filter(() => random() < 0.01),
  ];
}

/** Mostly one game, with enough of the other for calls to be made within pip rounds. */
function candidatesFor(playsPips) {
  const [main, other] = playsPips
    ? [pipsCandidates, allTicCandidates]
    : [allTicCandidates, () => []];
  return (view, actor, random) => [
    ...main(view, actor, random),
    ...(random() < 0.4 ? other(view, actor, random) : []),
    ...tableCandidates(view, actor, random),
  ];
}

function seatedRoom(seed, limits = {}) {
  const room = new TestRoom({ seed, limits });
  const longest = '🇵🇹'.repeat(room.environment.limits.nameLength);
  for (let players = 0; players < 3; players++) room.player(longest);
  return room;
}

describe('whatever play can make is imported', () => {
  test('at every step of random play, under the usual limits and the lowest', () => {
    const property = fc.property(fc.boolean(), fc.boolean(), fc.nat(), (playsPips, low, seed) => {
      const random = seededRandom(seed);
      const room = seatedRoom(seed, low ? LOWEST_LIMITS : {});
      const { limits } = room.environment;
      for (let step = 0; step < 200; step++) {
        if (!playAtRandom(room, candidatesFor(playsPips), random)) continue;
        const exported = portableRoomOf(room.state);
        expect(readRoomAtOnce(copy(exported), limits)).toEqual({ ok: true, value: exported });
      }
      expect(portableRoomOf(room.state).game).toEqual(room.game);
      expect(whyNotImport(fileOf(room), limits)).toBeNull();
    });
    fc.assert(property, { seed: 5, numRuns: 8 * RUNS, endOnFailure: true });
  });

  test('when every die of a full cast heals, or loses an injury, at once', () => {
    const room = new TestRoom();
    for (let count = 0; count < TEST_LIMITS.characters; count++) {
      const make = { type: 'cast.create', name: `No. ${count}`, spread: LUCREZIA };
      const character = room.send(room.gm, make).created;
      // Growth gives the d4 room for two injuries.
      room.send(room.gm, { type: 'tic.setDie', character, choice: 'chaos', growth: 1 });
      for (const choice of CHOICES) {
        room.send(room.gm, { type: 'tic.injure', character, choice, lasts: 'scene' });
        room.send(room.gm, { type: 'tic.injure', character, choice });
      }
    }
    const scene = room.send(room.gm, { type: 'scene.start', plan: { game: 'tic' } }).created;
    room.send(room.gm, { type: 'scene.end', scene });
    room.send(room.gm, { type: 'tic.passDays', day: 1, days: 365 });
    expect(room.game.tic.expired).toHaveLength(500);
    expect(room.feed().at(-1).body.healed).toHaveLength(500);
    expect(whyNotImport(fileOf(room))).toBeNull();
  });

  test('when the rules spell a formula out, or a room has no title, under low limits', () => {
    const room = new TestRoom({ limits: { textLength: 400, nameLength: 1 } });
    room.send(room.gm, { type: 'talk.roll', formula: Array(100).fill('d%k').join('+') });
    const file = fileOf(room);
    file.room.title = 'Untitled table';
    expect(file.feed[0].entry.body.formula.length).toBeGreaterThan(1000);
    expect(whyNotImport(file, room.environment.limits)).toBeNull();
  });

  test('when counters were imported at their maximum, and play has gone on', () => {
    const file = fileOf(new TestRoom());
    const highest = 1_000_000_000;
    file.room.game.tic.day = file.room.game.session = highest + 1;
    expect(whyNotImport(file)).toBe('The field "game.session" must be from 0 to 1,000,000,000.');
    file.room.game.tic.day = file.room.game.session = highest;
    expect(whyNotImport(file)).toBeNull();

    const room = importInto(new TestRoom(), file);
    room.send(room.gm, { type: 'tic.passDays', day: highest, days: 365 });
    expect(whyNotImport(fileOf(room))).toBeNull();
    room.send(room.gm, { type: 'tic.endSession', session: highest });
    expect(whyNotImport(fileOf(room))).toBeNull();
  });

  test('when a call is open against an NPC whose card has made way for another', () => {
    const room = new TestRoom({ limits: { listItems: 1 } });
    const opponent = room.send(room.gm, { type: 'tic.addNpc', name: 'Guard' }).created;
    const scene = room.send(room.gm, { type: 'scene.start', plan: { game: 'tic' } }).created;
    room.send(room.gm, { type: 'scene.end', scene });
    room.send(room.gm, { type: 'tic.call', opponent });
    room.send(room.gm, { type: 'tic.addNpc', name: 'Captain' });
    expect(whyNotImport(fileOf(room), room.environment.limits)).toBeNull();
  });
});

describe('a file that contradicts itself', () => {
  const table = new PipTable().dealBoth(3, 3);
  table.threaten('Storm');
  table.byGm({ type: 'tic.call', stakes: 8 });
  const manyCalls = (call) =>
    Array.from({ length: 400 }, (_, n) => ({ ...call, id: `call0000${n}` }));

  test.each([
    ['game.tic.calls.0.results', ({ game }) => (game.tic.calls[0].stakes = 12)],
    ['game.tic.calls.0.results.0.face', ({ game }) => (game.tic.calls[0].results[0].face = 9)],
    ['game.pips.scene.round.threats.0.danger', ({ game }) => game.pips.scene.dangers.pop()],
    ['game.pips.scene.round', ({ game }) => (game.pips.scene.round = null)],
    ['game.pips.scene', ({ game }) => (game.scene = null)],
    ['game.pips.scene.hands.1', ({ game }) => game.characters.pop()],
    ['game.tic.spotlight', ({ game }) => (game.tic.spotlight = 'constructor')],
    ['safety.card', ({ safety }) => (safety.paused = true)],
    ['game.tic.day', ({ game }) => (game.tic.day = Number.MAX_SAFE_INTEGER)],
    ['game.tic.calls', ({ game }) => (game.tic.calls = manyCalls(game.tic.calls[0]))],
    ['game.characters.0.name', ({ game }) => (game.characters[0].name = 'W'.repeat(500))],
    ['entry.at', (_room, feed) => (feed[0].entry.at = 9e15)],
  ])('is refused at %s', (place, edit) => {
    const file = fileOf(table);
    edit(file.room, file.feed);
    expect(whyNotImport(file)).toContain(`The field "${place}" `);
  });

  test('has a long list refused before any of its items is read', () => {
    const { room } = fileOf(table);
    room.game.ledger = Object.defineProperty(Array(2000).fill(0), 0, { get: expect.unreachable });
    expect(readRoomAtOnce(room, TEST_LIMITS).refusal.message).toMatch(/at most 1,500 items/);
  });

  /** Every part of a value, as the list or record that holds it and its key there. */
  function partsOf(holder) {
    return Object.entries(holder).flatMap(([key, value]) => [
      { holder, key },
      ...(typeof value === 'object' && value !== null ? partsOf(value) : []),
    ]);
  }

  /** Edits as a hand would, keeping the shape, since a schema catches anything else. */
  function editAtRandom(root, random, examples) {
    // Picking the key first keeps the many dice of the cast from crowding out the rest.
    const parts = partsOf(root);
    const name = pick([...new Set(parts.map(({ key }) => key))], random);
    const { holder, key } = pick(
      parts.filter((part) => part.key === name),
      random,
    );
    const value = holder[key];
    const alike = examples.filter((part) => part.key === key).map((part) => part.holder[key]);
    const options = [copy(pick(alike.length > 0 ? alike : [value], random))];
    if (typeof value === 'number') options.push(pick([-1, 0, value + 2, 1e9, 2 ** 53 - 1], random));
    else if (typeof value === 'boolean') options.push(!value);
    else if (Array.isArray(value))
      options.push(value.slice(1), copy([...value, ...value.slice(-1)]));
    else
      options.push(
        pick(
          [null, 'constructor', ...(JSON.stringify(root).match(/[a-z][0-9a-f]{14}/g) ?? [])],
          random,
        ),
        null,
      );
    holder[key] = pick(options, random);
  }

  test('is refused with a place, or else plays on and is imported again', () => {
    const verdicts = { refused: 0, played: 0 };
    const property = fc.property(fc.boolean(), fc.nat(), (playsPips, seed) => {
      const random = seededRandom(seed);
      const candidates = candidatesFor(playsPips);
      const source = seatedRoom(seed);
      const examples = [];

      for (let moment = 0; moment < 30; moment++) {
        for (let step = 0; step < 6; step++) playAtRandom(source, candidates, random);
        const file = copy({
          room: portableRoomOf(source.state),
          feed: fileOf(source).feed.slice(-2),
        });
        examples.push(...partsOf(copy(file.room)));
        editAtRandom(file.room, random, examples);
        if (random() < 0.3) editAtRandom(pick(file.feed, random).entry, random, examples);

        const refusal = whyNotImport(file);
        verdicts[refusal ? 'refused' : 'played']++;
        if (refusal) {
          expect(refusal).toMatch(/^The field "|^A name cannot be empty/);
          continue;
        }
        const room = importInto(new TestRoom({ seed: seed + 1 }), file);
        for (let step = 0; step < 15; step++) {
          playAtRandom(room, candidates, random);
          waitingOn(room.view());
        }
        const again = fileOf(room);
        again.feed.unshift(...file.feed);
        for (const { entry } of again.feed) wordsFor(entry);
        expect(whyNotImport(again)).toBeNull();
      }
    });
    fc.assert(property, { seed: 7, numRuns: 6 * RUNS, endOnFailure: true });
    expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(30);
  });
});

describe('what is prepared can be put on the table', () => {
  const danger = { name: 'Storm', limits: 'W'.repeat(4000) };
  const huge = { game: 'pips', title: 'Huge', dangers: Array(50).fill(danger) };

  test('a scene or a handout too large to send is refused, except in a room that has it', () => {
    const limits = { ...TEST_LIMITS, messageBytes: 4000 };
    const [typed, stored] = [createFields(limits), createFields(limits, { stored: true })];
    for (const [schemaOf, plan] of [
      [preparedScene, huge],
      [handoutPlan, { title: 'Long', text: danger.limits }],
    ]) {
      const { refusal } = parseInput(schemaOf(typed), plan);
      expect(refusal).toEqual({ code: 'limit', message: expect.stringContaining('4,000 bytes') });
      expect(parseInput(schemaOf(stored), plan).ok).toBe(true);
    }
  });

  test('a scene that its defaults would make too large to start cannot be saved', () => {
    const room = new TestRoom({ limits: { messageBytes: 1500 } });
    const save = {
      type: 'prep.saveScene',
      plan: { game: 'tic', title: 'Crowd', npcs: Array(50).fill({ name: 'N' }) },
    };
    expect(JSON.stringify(save).length).toBeLessThan(1000);
    expect(room.refusal(room.gm, save).code).toBe('limit');
  });
});
