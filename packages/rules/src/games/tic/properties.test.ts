import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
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
import { sharedPlay } from '../../testing/shared-play.ts';
import { TicTable } from './testing/tic-table.ts';

const GAMES = 12;
const STEPS = 200;

/** Declares what must hold after each random legal command. */
const always = sharedPlay(GAMES, (seed, check) => {
  const random = seededRandom(seed);
  const table = new TicTable({ seed });
  for (let step = 0; step < STEPS; step++) {
    const before = table.game;
    if (playAtRandom(table, ticCandidates, random)) check(table, before);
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
      if (body.kind === 'tic.commitment-returned')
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
