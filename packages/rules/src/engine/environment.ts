import type { RuleLimits } from '../core/limits.ts';

/** All that the rules take from the outside world. */
export interface Environment {
  now: number;
  limits: RuleLimits;
  /** 32 random bytes in hex, for the dice of the given seat. */
  newSeed: (seat: string) => string;
  /** 16 random bytes in hex. */
  newKey: () => string;
}
