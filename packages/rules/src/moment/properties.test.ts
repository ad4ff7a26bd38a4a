import { expect } from 'vitest';
import { PIRATES, PipTable } from '../games/pips/testing/pip-table.ts';
import { rollReport } from '../games/tic/rolls/state.ts';
import { DANGER_LEVELS, DIE_SIZES, momentOf, OUTCOMES, TAGS } from '../index.ts';
import {
  pick,
  pipsCandidates,
  playAtRandom,
  seededRandom,
  ticCandidates,
} from '../testing/index.ts';
import { sharedPlay } from '../testing/shared-play.ts';

const GAMES = 20;
const STEPS = 150;
/** Without a lean towards these, few games would reach a round. */
const MOVING_ON = /^pips\.(callRoll|roll|deduct|threaten|playersAct|act|markThreat|nextRound)$/;

/** Two dangers share a name, and one is hidden. */
const AMBUSH = {
  ...PIRATES,
  dangers: [{ name: 'Guard' }, { name: 'Guard' }, { name: 'Archer', hidden: true }],
};

/** The moves that the properties are about, which chance alone would seldom make. */
function changesOfMind({ game }, { character }, random) {
  const [call] = game.tic.calls;
  if (call) {
    const lead = call.attempts[0]?.lead.character;
    return [
      { type: 'tic.choose', call: call.id, character, choice: 'chaos' },
      { type: 'tic.ruleChaos', call: call.id, character: lead, stakes: pick(DIE_SIZES, random) },
    ];
  }
  const round = game.pips.scene?.round;
  const danger = pick([null, ...(game.pips.scene?.dangers ?? [])], random);
  return [
    { type: 'pips.setDangerLevel', scene: game.scene.id, dangerLevel: pick(DANGER_LEVELS, random) },
    { type: 'pips.threaten', round: round?.id, danger: game.pips.scene?.dangers[0]?.id },
    { type: 'pips.takeBack', turn: round?.turns.at(-1)?.id },
    { type: 'pips.markThreat', threat: round?.threats[0]?.id, mark: 'lands' },
    { type: 'pips.markAction', turn: round?.turns[0]?.id, mark: 'partial' },
    { type: 'pips.setProgress', danger: danger?.id, segments: 3 },
    { type: 'pips.defeatDanger', danger: danger?.id, defeated: !danger?.defeated },
    { type: 'tic.overrule', roll: game.tic.spotlight, outcome: pick(OUTCOMES, random) },
    { type: 'tic.reverse', roll: game.tic.spotlight, step: 'repetition' },
  ];
}

/** Mostly the scene's own game, with some of the other, and a GM who interrupts. */
function candidates(view, actor, random) {
  const { game, gm, safety } = view;
  if (safety.paused) return [{ type: 'safety.resume', card: safety.card }];
  if (!game.scene) return [{ type: 'scene.start', plan: pick([PIRATES, { game: 'tic' }], random) }];
  const character = pick(game.characters, random).id;
  const interruptions = [
    { type: 'undo', step: gm?.undo?.step },
    { type: 'cast.tag', character, tag: pick(TAGS, random), on: random() < 0.3 },
    { type: 'scene.edit', scene: game.scene.id, title: `Act ${Math.floor(random() * 9)}` },
    { type: 'safety.pause' },
    ...(random() < 0.15 ? [{ type: 'scene.end', scene: game.scene.id, owed: 'waive' }] : []),
  ];
  if (random() < 0.1) return interruptions;
  if (random() < 0.25) return changesOfMind(view, actor, random);
  const playsTic = !game.pips.scene || random() < (game.tic.calls.length > 0 ? 0.6 : 0.05);
  if (playsTic) return ticCandidates(view, actor, random);
  const offered = pipsCandidates(view, actor, random);
  return random() < 0.5 ? offered.filter(({ type }) => MOVING_ON.test(type)) : offered;
}

/** After each command, gives the live moment, and that of a replay at the command's last entry. */
const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const table = new PipTable(seed % 2 === 0 ? AMBUSH : { game: 'tic' }, { seed });
  for (let step = 0; step < STEPS; step++) {
    if (!playAtRandom(table, candidates, random)) continue;
    const view = table.view('spectator');
    const entries = table.feed('spectator');
    const live = momentOf({ view, entries, tumbling: [] });
    const replay = momentOf({ view: null, entries, tumbling: [] });
    const told = table.last.entries.at(-1)?.entry.body.kind;
    check({ live, replay, view, told });
  }
});

/** Declares a property that only counts if each of `cases` was met. `check` names the case. */
function inEachOf(cases, title, check) {
  const met = new Set();
  always(
    title,
    (step) => void met.add(check(step)),
    () => expect([...met]).toEqual(expect.arrayContaining(cases)),
  );
}

inEachOf(
  ['scene.started', 'scene.changed', 'scene.ended', 'talk.paused', 'undo.undone'],
  'a replay has the scene and the pause that the table had',
  ({ live, replay, told }) => {
    const heading = ({ scene }) => scene && [scene.game, scene.title, scene.picture];
    expect([heading(replay), replay.paused]).toEqual([heading(live), live.paused]);
    return told;
  },
);

inEachOf(
  [
    'pips.judgement',
    'pips.taken-back',
    'pips.level-set',
    'pips.threat-marked',
    'pips.action-marked',
    'pips.offered',
    'danger.progress',
    'pips.danger',
    'pips.coin',
    'cast.tagged',
    'undo.undone',
  ],
  'a replay has the whole board of a pip scene as the table had it',
  ({ live, replay, told }) => {
    expect(replay.pips).toEqual(live.pips);
    return live.pips && told;
  },
);

inEachOf(
  ['tic.stakes', 'tic.resisted', 'tic.chaos-resized'],
  'the Stakes that a replay shows being rolled are those that the table then faced',
  ({ live, replay, told }) => {
    if (replay.kind !== 'stakes' || told !== replay.latestThrow.entry.body.kind) return null;
    const faced = live.calls.flatMap(({ stakes, declarations }) => [
      stakes.dice,
      ...declarations.map(({ prospect }) => [prospect.against]),
    ]);
    expect(faced).toContainEqual(replay.stakes.dice);
    return told;
  },
);

inEachOf(
  ['tic.roll', 'tic.overruled', 'tic.reversed'],
  'a roll in a replay stands as the room kept it, whatever was ruled',
  ({ live, replay, view, told }) => {
    if (replay.kind !== 'roll' || told !== replay.latestThrow.entry.body.kind) return null;
    const { id, report, roller, explanation } = replay.roll;
    expect(rollReport.parse(report)).toEqual(rollReport.parse(view.game.tic.rolls[id]));
    if (live.roll?.id === id) expect(live.roll).toMatchObject({ roller, explanation });
    return told;
  },
);
