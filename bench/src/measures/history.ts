import { must, SAMPLE_PIP_SCENES } from '@open-stakes/rules';
import type { Run } from '../contenders.ts';
import { lineTo, SNAPSHOT, type StakesRoom, type StakesTable } from '../drivers/stakes-table.ts';
import { counted } from '../load.ts';
import { target, type Section } from '../report.ts';
import { withScope, type Scope } from '../scope.ts';
import { launchStakes, openStakesRoom, sitDown, type Storage } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { mean, median, now } from '../stats.ts';
import { campaignNotes } from '../workload/full-room.ts';

const YOUNG = { commands: 1000, scenes: 0, npcs: 0 };
const OLD = { commands: 100_000, scenes: 200, npcs: 450 };
const PROGRESS_EVERY = 20_000;
const TURNS = 100;
const COMMANDS_A_TURN = 10;
const RESTARTS = 10;
/** So that the restarts find the room at different distances from its snapshot. */
const COMMANDS_A_RESTART = 11;

type Age = typeof OLD;

interface Subject {
  age: Age;
  room: StakesRoom & { table: StakesTable };
  commands: number[];
  joins: { time: number; bytes: number }[];
  /** Of a newly started server, whose own code is still cold too. */
  firstJoins: number[];
  coldLoads: number[];
}

async function grow(scope: Scope, url: string, age: Age): Promise<Subject> {
  const room = await openStakesRoom(scope, url, age.commands);
  for (let scene = 0; scene < age.scenes; scene++) {
    const plan = must(SAMPLE_PIP_SCENES[scene % SAMPLE_PIP_SCENES.length]);
    await room.table.send({ seat: 0, command: { type: 'prep.saveScene', plan } });
  }
  for (const command of campaignNotes(age.npcs, 'Keeps the toll, and remembers faces.')) {
    await room.table.send({ seat: 0, command });
  }
  for (let played = 0; played < age.commands; played++) {
    if (played % PROGRESS_EVERY === 0) progress(`History: ${played} of ${age.commands} commands`);
    await room.table.play();
  }
  return { age, room, commands: [], joins: [], firstJoins: [], coldLoads: [] };
}

/** From opening a player's socket to having the snapshot. */
async function join({ seats }: StakesRoom, url: string) {
  const start = now();
  const line = lineTo(must(seats[1]), url);
  await line.next(SNAPSHOT);
  const time = now() - start;
  line.close();
  return { time, bytes: line.bytes };
}

async function measureWarm(scope: Scope, run: Run, storage: Storage): Promise<Subject[]> {
  const { url } = await launchStakes(scope, run, storage);
  const old = await grow(scope, url, OLD);
  const subjects = [await grow(scope, url, YOUNG), old];
  progress('History: commands and joins');
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { room, commands, joins } of subjects) {
      commands.push(...(await counted(COMMANDS_A_TURN)([room.table])));
      joins.push(await join(room, url));
    }
  }
  return subjects;
}

/** Restarts the server, and joins first one room and then the other. Neither is in memory. */
async function measureCold(scope: Scope, run: Run, storage: Storage, subjects: Subject[]) {
  const { url } = await launchStakes(scope, run, storage);
  for (const [order, { room, firstJoins, coldLoads }] of subjects.entries()) {
    const { time } = await join(room, url);
    (order === 0 ? firstJoins : coldLoads).push(time);
  }
  for (const { room, coldLoads } of subjects) {
    const table = await sitDown(scope, room, coldLoads.length, () => url);
    await counted(COMMANDS_A_RESTART)([table]);
  }
}

function rowOf({ age, commands, joins, firstJoins, coldLoads }: Subject) {
  return {
    Room: `${age.commands.toLocaleString('en')} commands, ${age.scenes} scenes, ${age.npcs} NPCs and pages`,
    'Command p50 ms': median(commands),
    'Join p50 ms': median(joins.map(({ time }) => time)),
    'Join bytes': mean(joins.map(({ bytes }) => bytes)),
    'Slowest cold load ms': Math.max(...coldLoads),
    'Slowest first join ms': Math.max(...firstJoins),
  };
}

export function history(run: Run): Promise<Section> {
  return withScope(async (outer) => {
    const storage = { DATA_DIR: outer.tempFolder() };
    const subjects = await withScope((scope) => measureWarm(scope, run, storage));
    progress('History: cold loads');
    for (let restart = 0; restart < RESTARTS; restart++) {
      const inOrder = restart % 2 === 0 ? subjects : subjects.toReversed();
      await withScope((scope) => measureCold(scope, run, storage, inOrder));
    }

    const rows = subjects.map(rowOf);
    const [young, old] = [must(rows[0]), must(rows[1])];
    const growth = (name: string, key: Exclude<keyof typeof old, 'Room'>) =>
      target(`${name}, old room against young`, old[key] / young[key], ['at most', 1.25, '×']);
    return {
      title: 'An old room against a young one',
      rows,
      notes: [],
      targets: [
        growth('A command', 'Command p50 ms'),
        growth("A join's time", 'Join p50 ms'),
        growth("A join's bytes", 'Join bytes'),
        target('A cold load of the old room', old['Slowest cold load ms'], ['under', 100, ' ms']),
        target("The same, as a server's first join", old['Slowest first join ms'], [
          'under',
          100,
          ' ms',
        ]),
      ],
    };
  });
}
