import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { createFields, parseInput, scenePlan } from '../index.ts';
import { TEST_LIMITS } from '../testing/index.ts';

test.each([1.5, -1, 13, NaN, null, '3'])(
  'the number %s is refused in the words of the game',
  (bad) => {
    const table = new PipTable().dealBoth(3, 3);
    const refusal = (command) => table.refusal(table.gm, command).message;
    expect(refusal({ type: 'clock.start', name: 'Dawn', segments: bad })).toBe(
      'A clock has 2 to 12 whole segments.',
    );
    expect(
      refusal({
        type: 'pips.setPips',
        scene: table.scene,
        character: table.ana.character,
        pips: bad,
      }),
    ).toBe('Two dice show a whole number of pips, from 0 to 12.');
  },
);

test.each([
  [{ title: 7 }, 'The field "title" must be text.'],
  [{ dangerLevel: 5 }, 'The field "dangerLevel" must be 1, 2, 3 or 4.'],
  [{ dangers: 'Wolves' }, 'The field "dangers" must be a list.'],
  [{ dangers: ['Wolves'] }, 'The field "dangers.0" must be a set of named fields.'],
  [
    { dangers: [{ name: 'Wolves', hidden: 'yes' }] },
    'The field "dangers.0.hidden" must be true or false.',
  ],
])('a scene edited by hand to %j is refused in plain words', (edit, message) => {
  const parsed = parseInput(scenePlan(createFields(TEST_LIMITS)), { game: 'pips', ...edit });
  expect(parsed).toEqual({ ok: false, refusal: { code: 'invalid', message } });
});
