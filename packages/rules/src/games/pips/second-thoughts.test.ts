// Seeded pip scenes with a GM who keeps changing their mind, held against a small model.
import { expect } from 'vitest';
import {
  actionsLeft,
  byId,
  currentDangerLevel,
  DANGER_LEVELS,
  diceShown,
  must,
  onlyEndingIsLeft,
  sitsOut,
  waitingOn,
  type Awaited,
  type Command,
} from '../../index.ts';
import { pick, seededRandom, type Random } from '../../testing/index.ts';
import { sharedPlay } from '../../testing/shared-play.ts';
import { PhaseModel } from './testing/phase-model.ts';
import { PipTable, type Player } from './testing/pip-table.ts';

const GAMES = 60;
const STEPS = 45;
const NO_ROUND = 'r00000000';

function ordinaryMoves(table: PipTable, characters: string[]): Command[] {
  const { scene } = table;
  const round = table.game.pips.scene?.round?.id ?? NO_ROUND;
  return [
    { type: 'pips.callRoll', scene },
    { type: 'pips.playersAct', round },
    { type: 'pips.nextRound', round },
    ...characters.flatMap((character): Command[] => [
      { type: 'pips.roll', scene, character },
      { type: 'pips.deduct', scene, character },
      { type: 'pips.act', round, character },
      { type: 'pips.pass', round, character },
    ]),
  ];
}

function secondThoughts(table: PipTable, { seat, character }: Player, random: Random): Command[] {
  const { scene, game } = table;
  const { tags, retired } = must(byId(game.characters, character));
  const round = game.pips.scene?.round;
  const turn = round?.turns.find((each) => each.character === character)?.id;
  const isSeated = byId(table.state.table.seats, seat)?.character === character;
  const out: Command[] = [
    { type: 'cast.tag', character, tag: 'down', on: tags.length === 0 },
    { type: 'cast.retire', character, retired: !retired },
    { type: 'pips.sitOut', scene, character, out: !sitsOut(game, character) },
  ];
  // Those who are out mostly come back, or a scene would soon be empty.
  const back = [tags.length > 0, retired, sitsOut(game, character)];
  if (back.includes(true) && random() < 0.8) return out.filter((_command, index) => back[index]);
  return [
    ...out,
    { type: 'cast.give', character, seat: isSeated ? null : seat },
    { type: 'pips.setPips', scene, character, pips: pick([0, 0, 2], random) },
    { type: 'pips.setDangerLevel', scene, dangerLevel: pick(DANGER_LEVELS, random) },
    { type: 'pips.begin', scene },
    { type: 'pips.skip', round: round?.id ?? NO_ROUND, character },
    { type: 'undo', step: table.view().gm?.undo?.step ?? '' },
    ...(turn
      ? [
          { type: 'pips.takeBack', turn } as const,
          { type: 'pips.markAction', turn, mark: 'full' } as const,
        ]
      : []),
  ];
}

/** The character that a command is about. */
function subjectOf(table: PipTable, command: Command) {
  if ('turn' in command)
    return byId(must(table.game.pips.scene?.round).turns, command.turn)?.character;
  return 'character' in command ? (command.character ?? undefined) : undefined;
}

const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const table = new PipTable({}, { seed });
  const players = [table.ana, table.bruno];
  const characters = players.map(({ character }) => character);
  const model = new PhaseModel(characters);
  const storyBefore = new Map();
  const opening = table.view().gm?.undo?.step;

  for (let step = 0; step < STEPS; step++) {
    // The moment before the first round opens comes once in a game, so the GM lingers there.
    const lingers =
      table.phase === 'rolling' && characters.some((id) => actionsLeft(table.game, id) > 0);
    const moves =
      random() < (lingers ? 0.1 : 0.5)
        ? ordinaryMoves(table, characters)
        : secondThoughts(table, pick(players, random), random);
    const legal = moves.filter(
      (move) => !table.whyNot(table.gm, move) && !(move.type === 'undo' && move.step === opening),
    );
    if (legal.length === 0) continue;

    const command = pick(legal, random);
    const subject = subjectOf(table, command);
    const { phase } = table;
    const story = structuredClone(model.story);
    const { entries, undoSteps } = table.byGm(command);
    const faces = entries.flatMap(({ entry }) => diceShown(entry.body)).map(({ face }) => face);
    if (command.type === 'undo') {
      model.story = storyBefore.get(command.step);
    } else {
      model.hear(command, subject, faces);
      for (const { id } of undoSteps) storyBefore.set(id, story);
    }
    check(table, model, `${command.type}: ${phase} to ${table.phase}`);
  }
});

const changes = new Set();
always(
  "the phase is the model's, in the rules and in the state that is sent",
  (table, model, change) => {
    changes.add(change);
    expect([table.phase, table.view('spectator').game.pips.scene.phase]).toEqual([
      model.phase,
      model.phase,
    ]);
  },
  () =>
    expect([...changes]).toEqual(
      expect.arrayContaining([
        ...['cast.tag', 'cast.retire', 'cast.give', 'pips.sitOut'].map(
          (type) => `${type}: rolling to dangers`,
        ),
        ...['cast.tag', 'cast.retire', 'pips.sitOut', 'pips.setPips', 'undo'].map(
          (type) => `${type}: players to judgement`,
        ),
        ...['cast.tag', 'cast.retire', 'pips.takeBack', 'undo'].map(
          (type) => `${type}: judgement to players`,
        ),
      ]),
    ),
);

const PHASES_TOLD = {
  'pips.opened': 'questions',
  'pips.roll-called': 'rolling',
  'pips.round': 'dangers',
  'pips.players-act': 'players',
  'pips.judgement': 'judgement',
};
always('the last phase that the feed told of is the present one', (table, model) => {
  const told = table
    .feed('spectator')
    .flatMap(({ body, mark }) => (mark ? [] : (PHASES_TOLD[body.kind] ?? [])));
  expect(told.at(-1)).toBe(model.phase);
});

let levelsPending = 0;
always(
  "the Danger Level in force is the model's",
  (table, model) => {
    if (model.level !== model.story.nextLevel) levelsPending++;
    expect(currentDangerLevel(table.game)).toBe(model.level);
  },
  () => expect(levelsPending).toBeGreaterThan(20),
);

/** The commands that would do what the game is waiting for. */
function answersTo(table: PipTable, { character, toDo }: Awaited): Command[] {
  const { scene } = table;
  const round = table.game.pips.scene?.round?.id ?? NO_ROUND;
  const playedFor = table.game.characters.find(({ name }) => toDo === `to play for ${name}`)?.id;
  const played = character ?? playedFor;
  if (played) return ordinaryMoves(table, [played]).filter((move) => 'character' in move);
  const answers: Record<string, Command[]> = {
    'to call the roll': [{ type: 'pips.callRoll', scene }],
    'to begin': [{ type: 'pips.begin', scene }],
    'to bring someone in, or end the scene': [{ type: 'scene.end', scene }],
    'to play the dangers': [{ type: 'pips.threaten', round, danger: table.danger('Storm') }],
    'to go on to Judgement': [{ type: 'pips.playersAct', round }],
    'to judge': [
      onlyEndingIsLeft(table.view())
        ? { type: 'scene.end', scene }
        : { type: 'pips.nextRound', round },
    ],
  };
  return must(answers[toDo]);
}

const tasks = new Set();
always(
  'someone is always awaited, and whoever is has a legal move that does what is asked',
  (table) => {
    const awaited = waitingOn(table.view());
    expect(awaited).not.toEqual([]);
    for (const each of awaited) {
      tasks.add(each.toDo);
      const seat = each.character
        ? must(table.state.table.seats.find(({ character }) => character === each.character)).id
        : table.gm;
      expect(
        answersTo(table, each).some((move) => !table.whyNot(seat, move)),
        each.toDo,
      ).toBe(true);
    }
  },
  () =>
    expect([...tasks]).toEqual(
      expect.arrayContaining([
        'to act',
        'to play for Ana',
        'to go on to Judgement',
        'to bring someone in, or end the scene',
      ]),
    ),
);
