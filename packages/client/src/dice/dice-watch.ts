import type { Update } from '@open-stakes/protocol';
import {
  chainFault,
  headAfter,
  type ChainHead,
  type DiceFault,
  type DiceProof,
  type DiceRecord,
  type RoomView,
} from '@open-stakes/rules';
import type { Evidence } from './evidence.ts';
import { faultBetween, sameHead } from './faults.ts';
import type { RecordFetcher } from './fetch-records.ts';

const BORROWED_SEED: DiceFault = {
  kind: 'commitment',
  message: "The roll was made with another seat's seed.",
};

/** Follows each seat's chain of receipts, live and across gaps. */
export class DiceWatch {
  readonly #evidence: Evidence;
  readonly #records: RecordFetcher;
  readonly #onAudited: () => void;
  #heads = new Map<string, ChainHead>();
  #seats: RoomView['seats'] | null = null;

  constructor(evidence: Evidence, records: RecordFetcher, onAudited: () => void) {
    this.#evidence = evidence;
    this.#records = records;
    this.#onAudited = onAudited;
  }

  /** A chain that moved while this client was away is judged once its records are fetched. */
  snapshot(view: RoomView): void {
    this.#adopt(view, (seat, left, found) => void this.#audit(seat, left, found));
  }

  /** Updates come without gaps, so every move of a chain must bring its record. */
  update({ entries = [], receipts = [] }: Update, view: RoomView): void {
    const records = [...receipts];
    for (const record of receipts) this.#evidence.record(record);
    for (const { receipt, by } of entries) {
      if (!receipt) continue;
      if (by && by.seat !== receipt.seat) this.#evidence.raise(receipt, BORROWED_SEED);
      records.push(receipt);
    }
    if (records.length === 0 && view.seats === this.#seats) return;

    for (const record of records.sort((left, right) => left.n - right.n)) this.#follow(record);
    this.#adopt(view, (seat, left, found) => this.#raiseUnless(seat, left, found, []));
  }

  /** A command of this client's is done. It may have turned out to need no dice. */
  rolled(seat: string, proof: DiceProof): void {
    if (this.#heads.get(seat)?.commitment !== proof.commitment) this.#evidence.sent(proof);
  }

  #follow(record: DiceRecord): void {
    const head = this.#heads.get(record.seat);
    const fault = head ? chainFault(head, record) : null;
    if (fault) this.#evidence.raise(record, fault);
    this.#heads.set(record.seat, headAfter(record));
  }

  /** Takes the heads that the view states, and reports each that is not where it was left. */
  #adopt(view: RoomView, moved: (seat: string, left: ChainHead, found: ChainHead) => void): void {
    const before = this.#heads;
    this.#heads = new Map(view.seats.map(({ id, dice }) => [id, dice]));
    this.#seats = view.seats;
    for (const [seat, found] of this.#heads) {
      this.#evidence.promised(found.commitment);
      const left = before.get(seat);
      if (left && !sameHead(left, found)) moved(seat, left, found);
    }
  }

  #raiseUnless(seat: string, from: ChainHead, to: ChainHead, records: DiceRecord[]): void {
    const fault = faultBetween(from, to, records);
    if (fault) this.#evidence.raise({ seat, ...from }, fault);
  }

  async #audit(seat: string, left: ChainHead, found: ChainHead): Promise<void> {
    // A node that lags behind the last one can state an earlier head.
    const [from, to] = left.n <= found.n ? [left, found] : [found, left];
    const missed = await this.#records.fetch(seat, from.n);
    if (!missed) return;

    if (faultBetween(from, to, missed)) {
      // Restoring a backup rewinds the chain, and leaves a reseed where it did.
      const chain = await this.#records.fetch(seat, 0);
      if (!chain) return;
      const reseeds = chain.filter((record) => 'reseed' in record);
      const restored = reseeds.some((reseed) => this.#evidence.isNew(reseed));
      if (!restored) this.#raiseUnless(seat, from, to, missed);
      for (const reseed of reseeds) this.#evidence.record(reseed);
    }
    for (const record of missed) this.#evidence.record(record);
    this.#onAudited();
  }
}
