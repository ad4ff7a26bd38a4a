import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { NONCE_KEY_PREFIX } from '../../packages/client/src/sending/nonces.ts';
import { commitmentOf, createRoller, type RolledDie } from '../../packages/rules/src/dice/index.ts';

const MOST_NONCES_TRIED = 5_000_000;

/** A die and the face that it is to show: `d(10, 9)` is a 9 on a d10. */
export function d(sides: number, face: number): RolledDie {
  if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}`);
  return { sides, face };
}

/** The tests' seed source. Its draws are noted in a file, which the test and the server share. */
export class KnownSeeds {
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  draw(seat: string): string {
    const seed = this.#seed(seat, this.drawn(seat));
    appendFileSync(this.#file, `${seat}\n`);
    return seed;
  }

  drawn(seat: string): number {
    const draws = existsSync(this.#file) ? readFileSync(this.#file, 'utf8').split('\n') : [];
    return draws.filter((drawnFor) => drawnFor === seat).length;
  }

  /** A nonce with which a seat's seed of this index gives these dice. */
  proofFor(seat: string, index: number, dice: RolledDie[]) {
    const seed = this.#seed(seat, index);
    for (let attempt = 0; attempt < MOST_NONCES_TRIED; attempt++) {
      const nonce = attempt.toString(16).padStart(32, '0');
      const roll = createRoller(seed, nonce);
      if (dice.every(({ sides, face }) => roll(sides) === face)) {
        return { commitment: commitmentOf(seed), nonce };
      }
    }
    throw new Error('Those faces are too unlikely to find: script fewer dice');
  }

  #seed(seat: string, index: number): string {
    return createHash('sha256').update(`${seat}|${index}`).digest('hex');
  }
}

/** Plans each seat's rolls, each on the first seed that is neither spent nor planned. */
export class RollPlanner {
  readonly #seeds: KnownSeeds | null;
  readonly #planned = new Map<string, number>();

  constructor(seeds: KnownSeeds | null) {
    this.#seeds = seeds;
  }

  /** Gives the entry for the client's store of nonces that makes the seat roll these dice. */
  plan(seat: string, dice: RolledDie[]) {
    if (!this.#seeds) throw new Error('To script dice, add test.use({ scriptedDice: true })');
    const index = Math.max(this.#seeds.drawn(seat) - 1, this.#planned.get(seat) ?? 0);
    this.#planned.set(seat, index + 1);
    const { commitment, nonce } = this.#seeds.proofFor(seat, index, dice);
    return { key: NONCE_KEY_PREFIX + commitment, nonce };
  }
}
