import * as z from 'zod/mini';

/** The ladder that Choices and Stakes move along, smallest first. */
export const DIE_SIZES = [4, 6, 8, 10, 12] as const;
export type DieSize = (typeof DIE_SIZES)[number];
export const dieSize = z.literal(DIE_SIZES);

export const SMALLEST_DIE = 4;
export const LARGEST_DIE = 12;

const MOST_SIDES = 2 ** 32;

export const rolledDie = z.object({
  sides: z.int().check(z.positive(), z.maximum(MOST_SIDES)),
  face: z.int(),
});
export type RolledDie = z.infer<typeof rolledDie>;

/** Moves a die up (or down, when negative) the ladder, stopping at its ends. */
export function stepDie(size: DieSize, steps: number): DieSize {
  const rung = DIE_SIZES.indexOf(size) + steps;
  return DIE_SIZES[rung] ?? (rung < 0 ? SMALLEST_DIE : LARGEST_DIE);
}

export function stepsBetween(from: DieSize, to: DieSize): number {
  return DIE_SIZES.indexOf(to) - DIE_SIZES.indexOf(from);
}
