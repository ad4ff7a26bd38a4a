import { Chance } from './chance.ts';
import type { Sabotage } from './sabotage.ts';
import { Timeline } from './timeline.ts';

/** What the simulation holds the product to. */
export type Check =
  | 'clients converge'
  | 'commands take effect once'
  | 'commands are answered'
  | 'what was seen is stored'
  | 'secrets stay secret'
  | 'receipts chain'
  | 'honest dice raise no alarm'
  | 'reloading changes nothing'
  | 'seats last'
  | 'a seat goes to the one let in'
  | 'nothing throws';

export interface Violation {
  check: Check;
  detail: string;
}

/** What every part of one run shares. */
export class World {
  readonly chance: Chance;
  readonly time = new Timeline();
  readonly sabotage: Sabotage;
  readonly violations: Violation[] = [];
  /** How often each thing happened, so that a run can show that it met every fault. */
  readonly counts: Record<string, number> = {};
  /** While false, nothing new goes wrong. */
  stormy = false;

  constructor(seed: number, sabotage: Sabotage) {
    this.chance = new Chance(seed);
    this.sabotage = sabotage;
  }

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** Decides whether a fault strikes now. */
  strikes(fault: string, probability: number): boolean {
    if (!this.stormy || !this.chance.happens(probability)) return false;
    this.count(`fault: ${fault}`);
    return true;
  }

  /** Mostly short, and now and then long enough for much to overtake it. */
  latency(): number {
    const slow = this.strikes('long delay', 0.002);
    return slow ? this.chance.between(200, 3000) : this.chance.between(0.1, 8);
  }

  violated(check: Check, detail: string): void {
    this.violations.push({ check, detail });
  }
}
