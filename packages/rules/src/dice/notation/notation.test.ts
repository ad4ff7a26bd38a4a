import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRoller } from '../roller.ts';
import { formulaText } from './formula.ts';
import { parseFormula, rollFormula } from './index.ts';

const LIMITS = { formulaDice: 100, formulaSides: 1000 };
const SEEDED = { seed: 2026, numRuns: 1000 };

function parsed(text) {
  const result = parseFormula(text, LIMITS);
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}

function rolled(text, faces, mostDice = LIMITS.formulaDice) {
  const script = [...faces];
  const roll = (sides) => ({ sides, face: script.shift() });
  const result = rollFormula(parsed(text).terms, roll, mostDice);
  expect(result.dice.map(({ face }) => face)).toEqual(faces);
  return result;
}

describe('what people type from habit', () => {
  test.each([
    ['2D6 + 1 sneak', '2d6 + 1', 'sneak', [3, 4], 8],
    ['d%', '1d100', '', [73], 73],
    ['4d6kh3', '4d6kh3', '', [2, 6, 1, 5], 13],
    ['2d20kl', '2d20kl1', '', [17, 4], 4],
    ['2d20kh', '2d20kh1', '', [17, 4], 17],
    ['4df', '4dF', '', [1, 2, 3, 3], 1],
    ['3d6!', '3d6!', '', [6, 6, 2, 1, 5], 20],
    ['d8-1', '1d8 - 1', '', [1], 0],
    ['4d6k3', '4d6kh3', '', [3, 3, 3, 3], 9],
    ['4d6d1', '4d6dl1', '', [2, 6, 1, 5], 13],
    ['3d6dh', '3d6dh1', '', [2, 6, 1], 3],
    ['2d6!kh2', '2d6!kh2', '', [6, 1, 4], 10],
    ['-2 + d4 − 2d6 # into the dark', '-2 + 1d4 - 2d6', 'into the dark', [4, 1, 2], -1],
    ['d20 2nd try, for the key', '1d20', '2nd try, for the key', [9], 9],
    ['d6 dodge', '1d6', 'dodge', [2], 2],
    ['d6 <b>hi</b>', '1d6', '<b>hi</b>', [2], 2],
  ])('%s is understood as %s', (text, formula, label, faces, total) => {
    expect(parsed(text).label).toBe(label);
    expect(rolled(text, faces)).toMatchObject({ formula, total, capped: false });
  });

  test.each([
    ['1d8 [fire] + 1d4 [cold]', '1d8 + 1d4', 'fire, cold'],
    ['1d8[fire]+1d4[cold]', '1d8 + 1d4', 'fire, cold'],
    ['1d8[fire]-1', '1d8 - 1', 'fire'],
    ['1d20 attack + 5', '1d20 + 5', 'attack'],
    ['1d20 sneak +5', '1d20 + 5', 'sneak'],
    ['1d20 half-orc - 1', '1d20 - 1', 'half-orc'],
    ['d20 adv', '2d20kh1', ''],
    ['d20 adv +5', '2d20kh1 + 5', ''],
    ['d20+5 adv stealth', '2d20kh1 + 5', 'stealth'],
    ['d20 + 5 (adv)', '2d20kh1 + 5', ''],
    ['d20 + d4 DIS', '2d20kl1 + 1d4', ''],
    ['d20 climb with disadvantage', '2d20kl1', 'climb'],
    ['2d6 — 1', '2d6 - 1', ''],
    ['2d6 \u2010 1 \u20111', '2d6 - 1 - 1', ''],
    ['2d6 ＋1', '2d6 + 1', ''],
    ['２ｄ６＋１　攻撃！', '2d6 + 1', '攻撃！'],
    ['2w6', '2d6', ''],
    ['2к6 + К4', '2d6 + 1d4', ''],
    ['2d6 - sneak attack', '2d6', 'sneak attack'],
    ['2d6 - dodge', '2d6', 'dodge'],
    ['2d6: sneak', '2d6', 'sneak'],
    ['2d6, sneak', '2d6', 'sneak'],
    ['1d20+6 dex save', '1d20 + 6', 'dex save'],
    ['1d20 khopesh', '1d20', 'khopesh'],
    ['2d6 2 guards', '2d6', '2 guards'],
    ['2d6ー1 ダメージ', '2d6 - 1', 'ダメージ'],
    ['d20 - dex save', '1d20', 'dex save'],
    ['d20 vs DC15', '1d20', 'vs DC15'],
    ['d20 # adv +1 sword, 1d6 * 2', '1d20', 'adv +1 sword, 1d6 * 2'],
  ])('%s is rolled whole, as %s', (text, formula, label) => {
    expect([formulaText(parsed(text).terms), parsed(text).label]).toEqual([formula, label]);
  });

  test.each([
    ['0d6', 'at least one die'],
    ['d0', 'at least one side'],
    ['9999d6', 'at most 100 dice'],
    ['60d6 + 41d4', 'at most 100 dice'],
    [`${'9'.repeat(400)}d6`, 'at most 100 dice'],
    ['d1001', 'at most 1,000 sides'],
    ['d6 + 99999999999999999999', 'at most 1,000,000'],
    [`d6${'+1'.repeat(21)}`, 'at most 20 modifiers'],
    [`d6 ${'w'.repeat(201)}`, 'at most 200 characters'],
    ['5d10>7', 'counting successes'],
    ['5d10 >= 7', 'counting successes'],
    ['2d6 * 2', 'multiply'],
    ['2d6 x2', 'multiply'],
    ['10d6 e6 k8 +4', '“e6”'],
    ['6d6 t5', '“t5”'],
    ['4d6 r1', '“r1”'],
    ['3d6 x', '“x”'],
    ['4d10 ie10', '“ie10”'],
    ['1d100 +50 t75', '“t75”'],
    ['1d100 % 10', '“%”'],
    ['2d6 ^ 2', '“^”'],
    ['2d6 (+1)', '“(+1)”'],
    ['1d8 [fire +2]', '“+2]”'],
    ['4d6 drop lowest', '“drop”'],
    ['d20 - STR', '“STR”'],
    ['d20 - @abilities.str.mod', 'Write its number'],
    ['d20 ?{Bonus}', 'Write its number'],
    ['4d6 6x', '“6x”'],
    ['d20 + 2 d 6', 'more dice'],
    ['2d6 and 1t4', '“1t4”'],
    ['2d6 ½', '“½”'],
    ['2d6 reroll ones', '“reroll”'],
    ['d20 plus 5', '“plus”'],
    ['d20 room-5', '“room-5”'],
    ['2d6 + 1.5', '“.5”'],
    ['2d6 + 1,000 gold', '“,000”'],
    ['2d6 ; 1d8', 'one roll at a time'],
    ['2d6 and 1d8', 'one roll at a time'],
    ['1d20 + 5 for atk, 1d6 dmg', 'one roll at a time'],
    ['1d20 + 5 to hit, +3 damage', 'one roll at a time'],
    ['2d6\n/r 1d8', 'one roll at a time'],
    ['2d6 adv', 'single d20'],
    ['d20 adv dis', 'unclear'],
    ['d20 press the advantage', 'after # is only a label'],
    ['4d6 kh3', 'no space'],
    ['2d6 1d8', 'Put + or -'],
    ['2d6 3', 'Put + or -'],
    ['d20 + dex', '“dex” is not dice notation'],
    ['4d6r1', '“r1” is not dice notation'],
    ['2d6 +', 'missing'],
    ['7', 'no dice'],
    ['2d20kh3', 'keeps more dice'],
    ['2d20kh0', 'no dice to count'],
    ['2d6dl2', 'no dice to count'],
    ['d1!', 'for ever'],
    ['4df!', 'Fate dice'],
  ])('%s is refused with its cause', (text, cause) => {
    expect(parseFormula(text, LIMITS).refusal.message).toContain(cause);
  });
});

test('the largest roll is 100 dice of 1,000 sides', () => {
  expect(rolled('100d1000', Array(100).fill(1000)).total).toBe(100_000);
});

test('explosions stop at the limit, and leave room for the dice still to come', () => {
  expect(rolled('d6! + 2d4', [6, 6, 6, 1, 2], 5)).toMatchObject({ total: 21, capped: true });
});

describe('fuzzing', () => {
  const piece = fc.constantFrom(
    ...'0 1 2 6 20 99 d d D f % ! k kh kl dl + - # > * é 🎲'.split(' '),
    ' ',
  );
  const nearlyNotation = fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(''));

  test('any text is either refused with a sentence, or rolls within the limits', () => {
    let accepted = 0;
    const anyText = fc.oneof(nearlyNotation, nearlyNotation, fc.string({ unit: 'binary' }));
    const property = fc.property(anyText, (text) => {
      const result = parseFormula(text, LIMITS);
      if (!result.ok) return void expect(result.refusal.message).toMatch(/^\S.+\.$/s);

      accepted++;
      const { terms } = result.value;
      const { dice, total } = rollFormula(terms, (sides) => ({ sides, face: sides }), 100);
      expect(dice.length).toBeLessThanOrEqual(100);
      expect(dice.every(({ sides }) => sides >= 1 && sides <= 1000)).toBe(true);
      expect(Number.isSafeInteger(total)).toBe(true);
      expect(parsed(formulaText(terms))).toEqual({ terms, label: '' });
    });
    fc.assert(property, { ...SEEDED, numRuns: 10_000 });
    expect(accepted).toBeGreaterThan(50);
  });

  test('only after # does a label hold dice, a signed number or an operator', () => {
    const part = fc.constantFrom(
      ...'1d8 d4 2w6 ２ｄ６ 5 + - — ＋ * / ^ % > = ( ) [ ] , : ; adv fire sneak ход'.split(' '),
      ...Array(12).fill(' '),
    );
    let labelled = 0;
    const property = fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
      const tail = parts.join('');
      expect(parsed(`d20 #${tail}`).label).toBe(tail.trim());
      const label = parseFormula(`d20 ${tail}`, LIMITS).value?.label.normalize('NFKC');
      if (!label) return;
      labelled++;
      expect(label).not.toMatch(/\d[dw]\d|\bd\d|[-—] ?\d|[+*^%=]|[/>] ?\d|(^| )[-—/>]( |$)/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
    expect(labelled).toBeGreaterThan(300);
  });

  const pool = fc.record({
    minus: fc.boolean(),
    count: fc.integer({ min: 2, max: 12 }),
    sides: fc.integer({ min: 1, max: 1000 }),
    pick: fc.constantFrom('', 'kh', 'KL', 'dh', 'dl'),
    space: fc.constantFrom('', ' ', '  '),
  });

  test('a total is the signed sum of the kept dice, rolled left to right', () => {
    const pools = fc.array(pool, { minLength: 1, maxLength: 6 });
    const property = fc.property(pools, fc.nat(), (written, nonce) => {
      const text = written
        .map((p) => `${p.minus ? '-' : '+'}${p.space}${p.count}d${p.sides}${p.pick}${p.space}`)
        .join('');
      const roller = () => createRoller('ab'.repeat(32), String(nonce));

      const again = roller();
      const sums = written.map(({ minus, count, sides, pick }) => {
        const faces = Array.from({ length: count }, () => again(sides));
        const sum = faces.reduce((left, right) => left + right);
        const [low, high] = [Math.min(...faces), Math.max(...faces)];
        const value = { '': sum, kh: high, KL: low, dh: sum - high, dl: sum - low }[pick];
        return minus ? -value : value;
      });

      const roll = roller();
      const result = rollFormula(
        parsed(text).terms,
        (sides) => ({ sides, face: roll(sides) }),
        100,
      );
      expect(result.total).toBe(sums.reduce((left, right) => left + right, 0));
    });
    fc.assert(property, SEEDED);
  });
});
