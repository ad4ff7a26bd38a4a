import { expect } from 'vitest';
import {
  anyPipLeft,
  must,
  pipPhaseOf,
  roomState,
  TAGS,
  takesPart,
  totalPips,
  upNow,
  wordsFor,
  type Actor,
  type Command,
  type RoomView,
} from '../../index.ts';
import {
  pick,
  pipsCandidates,
  playAtRandom,
  seededRandom,
  allTicCandidates,
  type Random,
} from '../../testing/index.ts';
import { sharedPlay } from '../../testing/shared-play.ts';
import { PipTable } from './testing/pip-table.ts';

const GAMES = 20;
const STEPS = 120;

function candidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const character = pick(view.game.characters, random).id;
  const tag = pick(TAGS, random);
  const outside: Command[] = [
    ...allTicCandidates(view, actor, random),
    { type: 'cast.tag', character, tag, on: random() < 0.5 },
  ];
  const share = view.game.tic.calls.length > 0 ? 0.5 : 0.02;
  const mixed = view.game.pips.scene ? outside.filter(() => random() < share) : [];
  return [...pipsCandidates(view, actor, random), ...mixed];
}

/** Declares what must hold after each random legal command of both games. */
const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const table = new PipTable({}, { seed });
  for (let step = 0; step < STEPS; step++) {
    if (step === STEPS / 4) table.player('Cleo');
    const before = table.view();
    if (playAtRandom(table, candidates, random)) check(table, before);
  }
});

const told = new Map<string, number>();
let spent = 0;
always(
  'the dice shown always add up to the actions left, as the feed tells them',
  (table) => {
    for (const { entry } of table.last.entries) {
      const { body } = entry;
      if (!('pips' in body)) continue;
      const left = totalPips(body.pips);
      if (body.kind === 'pips.acted') {
        expect(left).toBe(must(told.get(body.who.id)) - 1);
        spent++;
      }
      told.set(body.who.id, left);
    }
    for (const { character, pips } of table.game.pips.scene?.hands ?? []) {
      if (pips) expect(totalPips(pips)).toBe(told.get(character));
    }
    expect(roomState.safeParse(table.state).error).toBeUndefined();
  },
  () => expect(spent).toBeGreaterThan(50),
);

let lastJudgements = 0;
always(
  'no danger phase follows the last pip',
  (table, before) => {
    if (!before.game.pips.scene?.round || anyPipLeft(before.game)) return;
    if (pipPhaseOf(before) === 'judgement') lastJudgements++;
    const kinds = table.last.entries.map(({ entry }) => entry.body.kind);
    expect(kinds).not.toContain('pips.round');
    if (!before.game.pips.scene.invitedAgain) expect(kinds).not.toContain('pips.threatened');
  },
  () => expect(lastJudgements).toBeGreaterThan(5),
);

/** The step that brings the scene nearer to its end when every player has gone. */
function wayForward(view: RoomView): Command {
  const scene = must(view.game.pips.scene);
  const [call] = view.game.tic.calls;
  const [up] = upNow(view);
  if (call) return { type: 'tic.withdraw', call: call.id };
  if (scene.phase === 'questions') return { type: 'pips.callRoll', scene: scene.id };
  if (!scene.round) {
    if (scene.invitedAgain || scene.hands.some(({ pips }) => pips)) {
      return { type: 'pips.begin', scene: scene.id };
    }
    const standing = view.game.characters.find((character) => takesPart(view.game, character));
    if (!standing) return { type: 'scene.end', scene: scene.id, owed: 'fulfil' };
    const rolled = scene.hands.some(({ character }) => character === standing.id);
    return { type: rolled ? 'pips.deduct' : 'pips.roll', scene: scene.id, character: standing.id };
  }
  const round = scene.round.id;
  if (scene.phase === 'dangers') return { type: 'pips.playersAct', round };
  if (up) return { type: 'pips.skip', round, character: up.id };
  if (anyPipLeft(view.game)) return { type: 'pips.nextRound', round };
  return { type: 'scene.end', scene: scene.id, owed: 'fulfil' };
}

always('no state leaves the GM without a way forward, nor without a way out', (table) => {
  const view = table.view();
  if (!view.game.pips.scene) return;
  expect(table.attempt(table.gm, wayForward(view))).toMatchObject({ ok: true });
  expect(
    table.whyNot(table.gm, { type: 'scene.end', scene: table.scene, owed: 'fulfil' }),
  ).toBeNull();
});

always('a danger that is still hidden is in nothing that a player sees or reads', (table) => {
  const heard = table.last.entries.filter(({ audience }) => audience !== 'gms');
  const seen = JSON.stringify([
    table.view('player'),
    heard.map(({ entry }) => [entry, wordsFor(entry)]),
  ]);
  for (const { id } of table.game.secrets.pips.hiddenDangers) expect(seen).not.toContain(id);
  expect(seen).not.toContain('It cannot swim');
});
