import { describe, expect, test } from 'vitest';
import { chainFault, headAfter, receiptFault } from './check.ts';
import { commitmentOf, createRoller } from './roller.ts';
import vectors from './vectors.json';

describe.each(vectors)('$note', ({ seed, commitment, nonce, sides, faces }) => {
  const dice = sides.map((size, index) => ({ sides: size, face: faces[index] }));
  const next = commitmentOf(commitment);
  const receipt = { scheme: 'open-stakes/1', seat: 'a', n: 3, commitment, seed, nonce, dice, next };

  test('the commitment is the hash of the seed', () => {
    expect(commitmentOf(seed)).toBe(commitment);
  });

  test('the seed and the nonce decide the faces', () => {
    const roll = createRoller(seed, nonce);
    expect(sides.map((size) => roll(size))).toEqual(faces);
  });

  test('an honest receipt has no fault', () => {
    expect(receiptFault(receipt)).toBeNull();
    expect(chainFault({ n: 3, commitment }, receipt)).toBeNull();
    expect(headAfter(receipt)).toEqual({ n: 4, commitment: next });
  });

  test('another face or seed is a fault', () => {
    const altered = dice.with(0, { sides: sides[0], face: (faces[0] % sides[0]) + 1 });
    expect(receiptFault({ ...receipt, dice: altered })?.kind).toBe('face');
    expect(receiptFault({ ...receipt, seed: next })?.kind).toBe('seed');
  });

  test('a skipped receipt or a swapped commitment breaks the chain', () => {
    expect(chainFault({ n: 2, commitment }, receipt)?.kind).toBe('gap');
    expect(chainFault({ n: 3, commitment: next }, receipt)?.kind).toBe('commitment');
  });
});
