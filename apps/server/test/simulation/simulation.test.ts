import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { viewFor } from '@open-stakes/rules';
import { describe, expect, test } from 'vitest';
import type { Sabotage } from './sabotage.ts';
import { simulate } from './simulate.ts';
import type { Check } from './world.ts';

const EVERYTHING = [
  'fault: database outage',
  'fault: double tap',
  'fault: doubtful commit',
  'fault: drop',
  'fault: failed commit',
  'fault: long delay',
  'fault: lost answer',
  'fault: lost seeds',
  'fault: lost peer message',
  'fault: lost update',
  'fault: reload',
  'fault: restart',
  'fault: role change',
  'fault: silent drop',
  'conflict',
  'resend',
  'resync',
  'signals',
  'done: board.addToken',
  'done: board.clear',
  'done: board.close',
  'done: board.draw',
  'done: board.editToken',
  'done: board.erase',
  'done: board.move',
  'done: board.prepare',
  'done: pips.act',
  'done: pips.roll',
  'done: seat.letBackIn',
  'done: seat.turnAway',
  'done: talk.whisper',
  'done: talk.edit',
  'done: talk.remove',
  'done: tic.roll',
  'done: undo',
];

test('every promise holds through every fault, on one node and on two', async () => {
  // The rules decide what a seed plays out as, so rooms are added until all has happened.
  let unmet = EVERYTHING;
  for (let seed = 1; unmet.length > 0 && seed <= 20; seed++) {
    const { violations, counts } = await simulate({ seed, commands: 1000 });
    expect(violations, `seed ${seed}`).toEqual([]);
    unmet = unmet.filter((event) => !counts[event]);
  }
  expect(unmet).toEqual([]);
});

test('a seed plays out the same way every time', async () => {
  const plan = { seed: 2, commands: 100, turns: 300 };
  expect(await simulate(plan)).toEqual(await simulate(plan));
});

function inUpdates(change): Sabotage {
  return { message: (message) => (message.type === 'update' ? change(message) : message) };
}

function inTransitions(change): Sabotage {
  return { commit: (commit) => ({ ...commit, transition: change(commit.transition) }) };
}

function withOtherFaces(entry) {
  if (!entry.receipt) return entry;
  const dice = entry.body.dice.map((die) => ({ ...die, face: (die.face % die.sides) + 1 }));
  return { ...entry, body: { ...entry.body, dice } };
}

function leakingSeeds(): Sabotage {
  let effects = [];
  return {
    ...inUpdates((update) => ({ ...update, extra: effects.filter(({ kind }) => kind === 'seed') })),
    ...inTransitions((transition) => {
      effects = transition.effects;
      return transition;
    }),
  };
}

function givingToTheAsker(commit) {
  const { state } = commit.transition;
  const asked = state.table.seatRequests.find(({ status }) => status === 'waiting');
  const seats = state.table.seats.map((seat) =>
    seat.id === asked?.seat ? { ...seat, keyHash: asked.keyHash } : seat,
  );
  const table = { ...state.table, seats };
  return { ...commit, transition: { ...commit.transition, state: { ...state, table } } };
}

const DEFECTS: [string, Check, Sabotage][] = [
  [
    'the server shows faces that it did not roll',
    'honest dice raise no alarm',
    inUpdates((update) => ({ ...update, entries: update.entries?.map(withOtherFaces) })),
  ],
  [
    'the store forgets the ids of commands',
    'commands take effect once',
    { commit: (commit) => ({ ...commit, sender: null }) },
  ],
  [
    'the store confirms a commit that it has not written',
    'what was seen is stored',
    { commit: (commit, world) => (world.strikes('sabotage', 0.05) ? null : commit) },
  ],
  [
    "a snapshot carries the GM's view",
    'secrets stay secret',
    {
      message: (message, { state }) =>
        message.type === 'snapshot'
          ? { ...message, extra: viewFor(state, 'gm', DEFAULT_LIMITS) }
          : message,
    },
  ],
  ['a pending seed is sent out', 'secrets stay secret', leakingSeeds()],
  [
    'a key stops opening its seat',
    'seats last',
    { key: (key, world) => (world.strikes('sabotage', 0.5) ? key.slice(0, -1) : key) },
  ],
  [
    'a seat is given to someone who only asked for it',
    'a seat goes to the one let in',
    { commit: givingToTheAsker },
  ],
  [
    'nobody is told what the GM took back',
    'clients converge',
    inUpdates((update) => ({ ...update, marks: [] })),
  ],
  [
    'an update leaves out a change',
    'clients converge',
    inUpdates((update) => ({
      ...update,
      patch: update.patch?.filter(({ path }) => path !== '/title'),
    })),
  ],
  [
    'an update leaves out what changed on the board',
    'clients converge',
    inUpdates((update) => ({ ...update, boards: [] })),
  ],
  [
    'the store drops receipts',
    'receipts chain',
    inTransitions((transition) => ({
      ...transition,
      effects: transition.effects.filter(({ record }) => record?.n !== 1),
    })),
  ],
  [
    'the log leaves out a change',
    'reloading changes nothing',
    inTransitions((transition) => ({
      ...transition,
      change: transition.change.filter(({ path }) => path !== '/table/title'),
    })),
  ],
];

describe('the simulation fails when', () => {
  test.each(DEFECTS)('%s: not "%s"', async (_defect, check, sabotage) => {
    const { violations } = await simulate({ seed: 1, commands: 5000, sabotage, turns: 150 });
    expect(violations.map((violation) => violation.check)).toContain(check);
  });
});
