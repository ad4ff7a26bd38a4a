import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import {
  choicesToHeal,
  CHOICES,
  DIE_SIZES,
  dieToRoll,
  isInPlay,
  mayAttempt,
  must,
  OUTCOMES,
  recentRolls,
  roomState,
  sameStakesDice,
  stakesAgainst,
  standingDie,
  storyOf,
  waitingOn,
  type Command,
} from '../../index.ts';
import { playAtRandom, seededRandom, allTicCandidates } from '../../testing/index.ts';
import { sharedPlay } from '../../testing/shared-play.ts';
import { TicTable } from './testing/tic-table.ts';

const GAMES = 12;
const STEPS = 200;

/** Declares what must hold after each random legal command. */
const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const table = new TicTable({ seed });
  // Healing rolls are rare in random play, so each game opens with one.
  table.injure(table.cleo, 'words').injure(table.cleo, 'absence');
  table.byGm({ type: 'tic.callHealing', character: table.cleo.character });
  for (let step = 0; step < STEPS; step++) {
    const before = table.game;
    if (playAtRandom(table, allTicCandidates, random)) check(table, before);
  }
});

always(
  'every die stays within d4 to d12, and its story ends at the size that it rolls',
  (table) => {
    const sizes = [table.tic.stakes, ...Object.values(table.tic.choiceStakes)];
    for (const { sheet } of table.game.characters) {
      for (const choice of CHOICES) {
        sizes.push(standingDie(sheet.dice[choice]), dieToRoll(sheet, choice));
        expect(storyOf(sheet, choice).at(-1).size).toBe(dieToRoll(sheet, choice));
      }
    }
    expect(sizes.filter((size) => !DIE_SIZES.includes(size))).toEqual([]);
    expect(roomState.safeParse(table.state).error).toBeUndefined();
  },
);

let commitments = 0;
const spent = new Map<TicTable, string[]>();
always(
  'nobody rolls the d20 twice in a session, unless the GM gives it back',
  (table) => {
    for (const { body } of table.last.entries.map(({ entry }) => entry)) {
      const use = `${body.who?.id} in session ${table.game.session}`;
      const earlier = spent.get(table) ?? [];
      if (body.kind === 'ruling.commitment-returned')
        spent.set(
          table,
          earlier.filter((each) => each !== use),
        );
      if (body.kind !== 'tic.roll' || body.dice[0].sides !== 20) continue;
      expect(earlier).not.toContain(use);
      spent.set(table, [...earlier, use]);
      commitments++;
    }
  },
  () => expect(commitments).toBeGreaterThan(5),
);

let undone = 0;
always(
  'undo restores the game as it was before any command',
  (table, before) => {
    if (isDeepStrictEqual(table.game, before)) return;
    const { step } = must(table.view().gm?.undo);
    const decision = table.attempt(table.gm, { type: 'undo', step });
    expect(decision.transition.state.game).toEqual(before);
    undone++;
  },
  () => expect(undone).toBeGreaterThan(500),
);

/** With every player gone, what the GM does next to have some call rolled or closed. */
function waysForward({ tic, game }: TicTable): Command[] {
  const [open] = tic.calls;
  if (!open) return [{ type: 'tic.call' }];
  const call = open.id;
  const canAnswer = (character) => isInPlay(character) && mayAttempt(game, open, character.id);
  const answers = game.characters.flatMap(({ id: character }) =>
    CHOICES.map((choice) => ({ call, character, choice })),
  );
  return [
    ...answers.map((answer) => ({ type: 'tic.roll', ...answer })),
    ...answers.map((answer) => ({ type: 'tic.resist', ...answer })),
    ...answers.map(({ character }) => ({ type: 'tic.ruleChaos', call, character })),
    { type: 'tic.rollOff', call },
    { type: 'tic.closeEarly', call },
    { type: 'tic.rollStakes', call, stakes: open.stakes },
    ...(open.attempts.length > 0 ? [] : answers.map((each) => ({ type: 'tic.choose', ...each }))),
    ...(game.characters.some(canAnswer) ? [] : [{ type: 'tic.withdraw', call }]),
  ];
}

always('the GM always has a way forward, and a way out of every call', (table) => {
  const allowed = (command) => table.whyNot(table.gm, command) === null;
  const forward = waysForward(table).find(allowed);
  expect(table.attempt(table.gm, forward)).toMatchObject({ ok: true });
  for (const { id } of table.tic.calls) {
    expect(allowed({ type: 'tic.withdraw', call: id })).toBe(true);
  }
});

let unrolled = 0;
always(
  'the Stakes that clients read are the derived ones, in the scene and in every unrolled call',
  ({ tic }) => {
    const waiting = tic.calls.filter(({ results }) => results.length === 0);
    for (const holder of [tic, ...waiting]) {
      expect(sameStakesDice(holder, stakesAgainst(tic, holder.opponent))).toBe(true);
    }
    unrolled += waiting.length;
  },
  () => expect(unrolled).toBeGreaterThan(30),
);

let healingAttempts = 0;
always(
  'an open healing roll is always for a die that is hurt',
  (table) => {
    for (const call of table.tic.calls.filter(({ healing }) => healing)) {
      const hurt = choicesToHeal(table.sheet({ seat: '', character: call.characters[0] }));
      for (const { heals } of call.attempts) expect(hurt).toContain(heals);
      healingAttempts += call.attempts.length;
    }
  },
  () => expect(healingAttempts).toBeGreaterThan(5),
);

let overruledBack = 0;
always(
  'overruling a new roll to any outcome, and then back, leaves every die as it was',
  (table) => {
    if (!table.last.entries.some(({ entry }) => entry.body.kind === 'tic.roll')) return;
    const roll = must(recentRolls(table.tic).at(-1));
    const diceIn = ({ characters, tic }) => [characters, tic.stakes, tic.choiceStakes, tic.calls];
    for (const outcome of OUTCOMES.filter((other) => other !== roll.outcome)) {
      expect(diceIn(table.overruledAndBack(roll, outcome))).toEqual(diceIn(table.game));
      overruledBack++;
    }
  },
  () => expect(overruledBack).toBeGreaterThan(200),
);

/** What whoever is awaited can send, for each thing that they can be awaited to do. */
function movesFor(toDo: string, call, character: string | null): Command[] {
  const answers = (type) => CHOICES.map((choice) => ({ type, call: call.id, character, choice }));
  const leads = call.attempts.map(({ lead }) => lead.character);
  return {
    'to choose': answers('tic.choose'),
    'to resist': answers('tic.resist'),
    'to roll': answers('tic.roll'),
    'to roll off': [{ type: 'tic.rollOff', call: call.id }],
    'to rule on Chaos': leads.map((lead) => ({
      type: 'tic.ruleChaos',
      call: call.id,
      character: lead,
    })),
    'to roll the Stakes': [{ type: 'tic.rollStakes', call: call.id, stakes: call.stakes }],
    'to withdraw the call': [{ type: 'tic.withdraw', call: call.id }],
  }[toDo];
}

const awaitedFor = new Set<string>();
always(
  'whoever the game is waiting on can do what it waits for',
  (table) => {
    for (const { character, toDo } of waitingOn(table.view())) {
      const seat = table.state.table.seats.find(
        (each) => character && each.character === character,
      );
      const moves =
        toDo === 'to answer'
          ? table.tic.proposals.map(({ id }) => ({ type: 'tic.notNow', proposal: id }))
          : table.tic.calls.flatMap((call) => movesFor(toDo, call, character));
      const legal = moves.filter((move) => !table.whyNot(seat?.id ?? table.gm, move));
      expect(legal, toDo).not.toEqual([]);
      awaitedFor.add(toDo);
    }
  },
  () => expect(awaitedFor.size).toBe(8),
);
