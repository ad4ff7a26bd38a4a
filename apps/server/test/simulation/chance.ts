import { seededRandom, type Random } from '@open-stakes/rules/testing';

/** Every choice that a simulation makes comes from here, so a seed replays it exactly. */
export class Chance {
  readonly next: Random;

  constructor(seed: number) {
    this.next = seededRandom(seed);
  }

  readonly hex = (bytes: number): string => {
    const values = Buffer.allocUnsafe(bytes);
    for (let index = 0; index < bytes; index++) values[index] = this.next() * 256;
    return values.toString('hex');
  };

  happens(probability: number): boolean {
    return this.next() < probability;
  }

  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)];
  }
}
