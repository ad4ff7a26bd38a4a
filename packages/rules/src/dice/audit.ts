import { chainFault, headAfter, receiptFault, type DiceFault } from './check.ts';
import type { ChainHead, DiceRecord, Receipt, ReseedRecord } from './receipts.ts';

const REUSED_SEED: DiceFault = {
  kind: 'seed',
  message: 'Its seed was already public, from an earlier receipt.',
};

/** Checks all the dice records of a room, in order, with nothing known beforehand. */
export class DiceAudit {
  receipts = 0;
  dice = 0;
  readonly reseeds: ReseedRecord[] = [];
  readonly #heads = new Map<string, ChainHead>();
  readonly #usedCommitments = new Set<string>();

  get seats(): number {
    return this.#heads.size;
  }

  /** How many records of this seat have been accounted for. */
  reached(seat: string): number {
    return this.#heads.get(seat)?.n ?? 0;
  }

  /** Takes the next record, and says what is wrong with it. */
  check(record: DiceRecord): DiceFault | null {
    const fault = chainFault(this.#headBefore(record), record);
    this.#heads.set(record.seat, headAfter(record));
    if ('reseed' in record) {
      this.reseeds.push(record);
      return fault;
    }
    const ownFault = this.#checkAlone(record);
    return fault ?? ownFault;
  }

  /** A chain starts at 0, but no record states its first commitment beforehand. */
  #headBefore(record: DiceRecord): ChainHead {
    const first = { n: 0, commitment: 'commitment' in record ? record.commitment : '' };
    return this.#heads.get(record.seat) ?? first;
  }

  #checkAlone(receipt: Receipt): DiceFault | null {
    this.receipts += 1;
    this.dice += receipt.dice.length;
    if (this.#usedCommitments.has(receipt.commitment)) return REUSED_SEED;
    this.#usedCommitments.add(receipt.commitment);
    return receiptFault(receipt);
  }
}
