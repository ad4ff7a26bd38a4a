import type { RolledDie } from '@open-stakes/rules';
import { rangeOfChance, type Range } from './chance.ts';

/** How often, at most, a fair die has any bar outside its range: one chart in this many. */
export const FALSE_ALARM_ODDS = 20;

/** The usual rule of thumb: with fewer rolls expected on a bar, counts say next to nothing. */
const TELLING_COUNT = 5;
const MOST_BARS = 20;
const GROUPED_BARS = 10;

/** One face, or a run of faces of a large die. */
export interface Bar extends Range {
  label: string;
  count: number;
  expected: number;
  stray: 'high' | 'low' | null;
}

export interface Chart {
  sides: number;
  rolls: number;
  /** The number of rolls at which the chart starts to mean something. */
  tellingRolls: number;
  bars: Bar[];
}

function runsOfFaces(sides: number): Range[] {
  const runs = sides > MOST_BARS ? GROUPED_BARS : sides;
  const lastOf = (run: number) => Math.floor((run * sides) / runs);
  return Array.from({ length: runs }, (_, run) => ({
    low: lastOf(run) + 1,
    high: lastOf(run + 1),
  }));
}

function strayOf(count: number, { low, high }: Range): Bar['stray'] {
  if (count < low) return 'low';
  return count > high ? 'high' : null;
}

function chartOf(sides: number, faces: readonly number[]): Chart {
  const runs = runsOfFaces(sides);
  const rolls = faces.length;
  // Any bar could fall outside its range by chance, so the risk is divided among them.
  const risk = 1 / FALSE_ALARM_ODDS / runs.length;

  const bars = runs.map(({ low: first, high: last }): Bar => {
    const chance = (last - first + 1) / sides;
    const count = faces.filter((face) => face >= first && face <= last).length;
    const range = rangeOfChance(rolls, chance, risk);
    const label = first === last ? String(first) : `${first}–${last}`;
    return { label, count, expected: rolls * chance, ...range, stray: strayOf(count, range) };
  });
  return { sides, rolls, tellingRolls: runs.length * TELLING_COUNT, bars };
}

/** The faces that a room has rolled, by die size. */
export class Tally {
  readonly #faces = new Map<number, number[]>();

  add({ sides, face }: RolledDie): void {
    const faces = this.#faces.get(sides) ?? [];
    faces.push(face);
    this.#faces.set(sides, faces);
  }

  /** Smallest die first. A d1 leaves nothing to chance, so it has no chart. */
  charts(): Chart[] {
    const charted = [...this.#faces].filter(([sides]) => sides > 1);
    const charts = charted.map(([sides, faces]) => chartOf(sides, faces));
    return charts.sort((left, right) => left.sides - right.sides);
  }
}
