// Seeded games under a GM who keeps changing their mind, set against a model of what they meant.
import { expect } from 'vitest';
import {
  actorOf,
  byId,
  CALL_KINDS,
  DIE_SIZES,
  isSuccess,
  OUTCOMES,
  recentRolls,
  reversibleSteps,
  stakesAgainst,
  type Command,
} from '../../index.ts';
import { seededRandom, ticCandidates } from '../../testing/index.ts';
import { sharedPlay } from '../../testing/shared-play.ts';
import { Chance } from './testing/candidates.ts';
import { modelStakes, type Told } from './testing/stakes-model.ts';
import { TicTable } from './testing/tic-table.ts';

const GAMES = 10;
const STEPS = 260;

function secondThoughts({ game, tic }: TicTable, chance: Chance): Command[] {
  const npc = chance.pick(tic.npcs);
  const opponent = chance.oneIn(5) ? null : npc.id;
  const size = chance.pick(DIE_SIZES);
  const own = stakesAgainst(tic, opponent);
  const { id: character, tags } = chance.pick(game.characters);
  const aboutCalls = tic.calls.flatMap(({ id: call, stakes, results }) => [
    { type: 'tic.rollStakes', call, opponent, ...own },
    { type: 'tic.amend', call, opponent },
    ...(results.length === 0 ? [{ type: 'tic.rollStakes', call, stakes }] : []),
    ...chance.some([{ type: 'tic.rollStakes', call, stakes: size }], 4),
    ...chance.some([{ type: 'tic.withdraw', call }], 4),
  ]);
  const aboutRolls = chance.some(recentRolls(tic), 3).flatMap((recent) => [
    { type: 'tic.overrule', roll: recent.id, outcome: chance.pick(OUTCOMES) },
    { type: 'tic.defeat', roll: recent.id, defeat: recent.defeat ?? { kind: 'down' } },
    ...recent.defeats.map(({ who }) => ({
      type: 'tic.liftDefeat',
      roll: recent.id,
      loser: who.id,
    })),
    ...reversibleSteps(tic, recent).map((step) => ({
      type: 'tic.reverse',
      roll: recent.id,
      step,
    })),
  ]);
  const rare = [
    { type: 'tic.setStakes', opponent },
    { type: 'tic.setStakes', stakes: size },
    { type: 'tic.editNpc', npc: npc.id, stakes: size },
    { type: 'tic.editNpc', npc: npc.id, broken: {}, tags: chance.some(['dead', 'fled'], 4) },
    { type: 'cast.tag', character, tag: 'down' },
  ];
  const newCall = { type: 'tic.call', kind: chance.pick(CALL_KINDS), opponent, chaosStands: true };
  return [
    ...(tic.calls.length === 0 ? [newCall, newCall, newCall] : chance.some(aboutCalls, 2)),
    ...chance.some(aboutRolls, 2),
    ...chance.some(rare, 4),
    ...tags.map((tag) => ({ type: 'cast.tag', character, tag, on: false })),
  ];
}

/** What the GM has meant so far. Only one call is ever open in these games. */
interface Meant {
  history: Told[];
  next: string | null;
  call: { opponent: string | null; group: string | null };
  rolls: Record<string, { opponent: string | null; group: string; endedFight?: boolean }>;
}

function face(meant: Meant, opponent: string | null) {
  meant.next = opponent;
  meant.history.push({ faced: opponent });
}

function followCommand(meant: Meant, command, created: string, npcs) {
  const { type, opponent = meant.call.opponent, stakes } = command;
  const { next } = meant;
  const hasFallen = byId(npcs, opponent)?.tags.some((tag) => tag !== 'disarmed');
  const goesOnWithout = type === 'tic.rollStakes' && opponent === meant.call.opponent && hasFallen;
  if (type === 'tic.call')
    meant.call = { opponent, group: command.kind === 'each' ? created : null };
  if (type === 'tic.call' || type === 'tic.rollStakes') face(meant, opponent);
  if (type === 'tic.amend' && opponent !== meant.call.opponent) face(meant, opponent);
  if (type === 'tic.amend' || type === 'tic.rollStakes') meant.call.opponent = opponent;
  if (type === 'tic.setStakes' && !stakes) face(meant, opponent);

  const resized = type === 'tic.rollStakes' && stakes !== modelStakes(meant.history);
  if (resized || (type === 'tic.setStakes' && stakes)) meant.history.push({ picked: stakes });
  if (goesOnWithout) face(meant, next);
  if (type === 'tic.editNpc' && stakes) meant.history.push({ npc: command.npc, die: stakes });
  if (command.step === 'escalation') meant.history.push({ excused: command.roll });
}

/** A fight goes on when its defeat comes off, unless the table has turned to something else. */
function followLifting(meant: Meant, { tic }: TicTable, { roll, loser }) {
  const fought = meant.rolls[roll];
  if (loser !== fought.opponent || !fought.endedFight) return;
  fought.endedFight = false;
  const isUp = byId(tic.npcs, loser).tags.every((tag) => tag === 'disarmed');
  const wasLast = Object.values(meant.rolls).at(-1).opponent === loser;
  const isCalledElsewhere = tic.calls.length > 0 && meant.call.opponent !== loser;
  if (!isUp || !wasLast || isCalledElsewhere || meant.next !== null) return;
  meant.next = loser;
  meant.history.push({ rose: roll });
}

function followResults(meant: Meant, table: TicTable, npcsBefore, command) {
  if (command.type === 'tic.liftDefeat') followLifting(meant, table, command);
  for (const { id, body } of table.last.entries.map(({ entry }) => entry)) {
    const { opponent, group } = meant.call;
    if (body.kind === 'tic.roll') meant.rolls[id] = { opponent, group: group ?? id };
    if (body.kind !== 'tic.roll' && body.kind !== 'tic.overruled') continue;
    const roll = body.roll ?? id;
    meant.history.push({ roll, group: meant.rolls[roll].group, fails: !isSuccess(body.outcome) });
  }
  for (const { id, tags } of table.tic.npcs) {
    const gained = tags.filter((tag) => !byId(npcsBefore, id).tags.includes(tag));
    const falls = meant.next === id && gained.some((tag) => tag !== 'disarmed');
    if (falls && command.type === 'tic.defeat') {
      meant.rolls[command.roll].endedFight = true;
      meant.history.push({ fell: command.roll });
    }
    if (falls) face(meant, null);
    if (meant.call.opponent === id && gained.includes('dead')) meant.call.opponent = null;
  }
}

const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const chance = new Chance(random);
  const table = new TicTable({ seed });
  table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
  const history = [4, 6, 8].map((die) => ({ npc: table.npc(`Guard ${die}`, die), die }));
  let meant: Meant = { history, next: null, call: { opponent: null, group: null }, rolls: {} };
  const undoStep = () => table.view().gm.undo.step;
  const first = undoStep();
  const meantAt = new Map([[first, meant]]);

  for (let step = 0; step < STEPS; step++) {
    const { seat } = chance.pick([table.ana, table.bruno, table.cleo, { seat: table.gm }]);
    const view = table.view();
    const offered =
      seat === table.gm || table.tic.calls.length === 0
        ? secondThoughts(table, chance).map((command) => [table.gm, command])
        : ticCandidates(view, actorOf(view, seat), random).map((command) => [seat, command]);
    if (undoStep() !== first && chance.oneIn(12)) {
      offered.push([table.gm, { type: 'undo', step: undoStep() }]);
    }
    const legal = offered.filter(([sender, command]) => !table.whyNot(sender, command));
    if (legal.length === 0) continue;

    const [sender, command] = chance.pick(legal);
    const before = table.game;
    const { created } = table.send(sender, command);
    if (command.type === 'undo') meant = meantAt.get(undoStep());
    else {
      meant = structuredClone(meant);
      followCommand(meant, command, created, before.tic.npcs);
      followResults(meant, table, before.tic.npcs, command);
      meantAt.set(undoStep(), meant);
    }
    check({ table, before, command, meant });
  }
});

const movedTheStakes = new Map<string, number>();
always(
  'the Stakes and the opponent are always those of the model',
  ({ table: { tic }, before, command, meant }) => {
    expect([tic.stakes, tic.opponent]).toEqual([modelStakes(meant.history), meant.next]);
    for (const call of tic.calls) expect(call.opponent).toBe(meant.call.opponent);
    if (tic.stakes === before.tic.stakes) return;
    movedTheStakes.set(command.type, (movedTheStakes.get(command.type) ?? 0) + 1);
  },
  () => {
    const rulings = ['overrule', 'reverse', 'setStakes', 'rollStakes', 'amend', 'editNpc', 'roll'];
    for (const type of [...rulings.map((name) => `tic.${name}`), 'undo']) {
      expect(movedTheStakes.get(type), type).toBeGreaterThan(1);
    }
  },
);

const overruledBack = { inForce: 0, setAside: 0 };
always(
  'overruling any recent roll, and overruling it back, leaves the Stakes as they were',
  ({ table, command }) => {
    if (!['tic.setStakes', 'tic.reverse', 'tic.overrule'].includes(command.type)) return;
    const { stakes, choiceStakes, calls } = table.tic;
    for (const roll of recentRolls(table.tic)) {
      const won = isSuccess(roll.outcome);
      const { tic } = table.overruledAndBack(roll, won ? 'failure' : 'clean');
      expect([tic.stakes, tic.choiceStakes, tic.calls]).toEqual([stakes, choiceStakes, calls]);
      if (!won) overruledBack[roll.waived.includes('escalation') ? 'setAside' : 'inForce']++;
    }
  },
  () => expect(Math.min(...Object.values(overruledBack))).toBeGreaterThan(30),
);

let npcsDefeated = 0;
always(
  'a defeat lands on the opponent that the call showed, and on no other NPC',
  ({ table, before, command, meant }) => {
    if (command.type !== 'tic.defeat' || !isSuccess(before.tic.rolls[command.roll].outcome)) return;
    const { opponent } = meant.rolls[command.roll];
    const others = ({ npcs }) => npcs.filter(({ id }) => id !== opponent);
    expect(others(table.tic)).toEqual(others(before.tic));
    expect(table.last.entries[0].entry.body.who.id).toBe(opponent ?? 'opponent');
    const loser = byId(table.tic.npcs, opponent);
    if (!loser || command.defeat.kind !== 'down') return;
    expect(loser.tags).toContain('down');
    npcsDefeated++;
  },
  () => expect(npcsDefeated).toBeGreaterThan(3),
);
