import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import {
  CHOICES,
  DIE_SIZES,
  dieToRoll,
  isInPlay,
  mayAttempt,
  must,
  roomState,
  standingDie,
  storyOf,
  type Command,
} from '../../index.ts';
import { playAtRandom, seededRandom, ticCandidates } from '../../testing/index.ts';
import { TicTable } from './testing/tic-table.ts';

const STEPS = 200;

/** Plays random legal commands, and calls `check` after each. `begin` makes one for each game. */
function forAllPlay(begin: () => (table: TicTable, before: TicTable['game']) => void) {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(seed);
    const table = new TicTable({ seed });
    const check = begin();
    for (let step = 0; step < STEPS; step++) {
      const before = table.game;
      if (playAtRandom(table, ticCandidates, random)) check(table, before);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
}

test('every die stays within d4 to d12, and its story ends at the size that it rolls', () => {
  forAllPlay(() => (table) => {
    const sizes = [table.tic.stakes, ...Object.values(table.tic.choiceStakes)];
    for (const { sheet } of table.game.characters) {
      for (const choice of CHOICES) {
        sizes.push(standingDie(sheet.dice[choice]), dieToRoll(sheet, choice));
        expect(storyOf(sheet, choice).at(-1).size).toBe(dieToRoll(sheet, choice));
      }
    }
    expect(sizes.filter((size) => !DIE_SIZES.includes(size))).toEqual([]);
    expect(roomState.safeParse(table.state).error).toBeUndefined();
  });
});

test('nobody rolls the d20 twice in a session', () => {
  let commitments = 0;
  forAllPlay(() => {
    const spent = new Set<string>();
    return (table) => {
      for (const { body } of table.last.entries.map(({ entry }) => entry)) {
        if (body.kind !== 'tic.roll' || body.dice[0].sides !== 20) continue;
        const use = `${body.who.id} in session ${table.game.session}`;
        expect(spent).not.toContain(use);
        spent.add(use);
        commitments++;
      }
    };
  });
  expect(commitments).toBeGreaterThan(5);
});

test('undo restores the game as it was before any command', () => {
  let undone = 0;
  forAllPlay(() => (table, before) => {
    if (isDeepStrictEqual(table.game, before)) return;
    const { step } = must(table.view().gm?.undo);
    const decision = table.attempt(table.gm, { type: 'undo', step });
    expect(decision.transition.state.game).toEqual(before);
    undone++;
  });
  expect(undone).toBeGreaterThan(500);
});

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

test('the GM always has a way forward, and a way out of every call', () => {
  forAllPlay(() => (table) => {
    const allowed = (command) => table.whyNot(table.gm, command) === null;
    const forward = waysForward(table).find(allowed);
    expect(table.attempt(table.gm, forward)).toMatchObject({ ok: true });
    for (const { id } of table.tic.calls) {
      expect(allowed({ type: 'tic.withdraw', call: id })).toBe(true);
    }
  });
});
