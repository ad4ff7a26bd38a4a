import {
  diceShown,
  type DiceFault,
  type DiceProof,
  type DiceRecord,
  type FeedEntry,
  type Receipt,
  type ReseedRecord,
} from '@open-stakes/rules';
import type { DiceAlarm, Verdict } from '../types.ts';
import { faultOfEntry, faultOfReceipt } from './faults.ts';
import { RecentMap } from './recent-map.ts';

/** More would tell nobody anything new. */
const MOST_ALARMS = 100;

const SECOND_USE: DiceFault = { kind: 'nonce', message: 'One seed was used for two rolls.' };
const FOREIGN_NONCE: DiceFault = {
  kind: 'nonce',
  message: 'Your roll was made with a nonce that you did not send.',
};

/** What this client knows about one commitment. */
interface Knowledge {
  /** It was seen while its seed was still secret. */
  promised?: true;
  /** The nonce that this client sent with it, in a command that was done. */
  sent?: string;
  revealed?: Pick<Receipt, 'seat' | 'n' | 'nonce'>;
  failed?: true;
}

/** Everything that this client has seen of the dice, and what does not add up. */
export class Evidence {
  alarms: readonly DiceAlarm[] = [];
  reseeds: readonly ReseedRecord[] = [];
  readonly #commitments = new RecentMap<Knowledge>();
  readonly #entryFaults = new WeakMap<FeedEntry, DiceFault | null>();
  readonly #onRevealed: (receipt: Receipt) => void;

  constructor(onRevealed: (receipt: Receipt) => void) {
    this.#onRevealed = onRevealed;
  }

  promised(commitment: string): void {
    this.#about(commitment).promised = true;
  }

  sent({ commitment, nonce }: DiceProof): void {
    const known = this.#about(commitment);
    known.promised = true;
    known.sent = nonce;
    this.#checkNonce(commitment, known);
  }

  /** Checks what an entry can prove alone. */
  entry(entry: FeedEntry): void {
    if (diceShown(entry.body).length === 0) return;
    const fault = this.#faultOf(entry);
    if (fault) this.raise(entry.receipt ?? { seat: entry.by?.seat ?? '', n: -1 }, fault);
    else if (entry.receipt) this.#reveal(entry.receipt);
  }

  /** Checks what a record that no entry carries can prove alone. */
  record(record: DiceRecord): void {
    if ('reseed' in record) {
      if (this.isNew(record)) this.reseeds = [...this.reseeds, record];
      return;
    }
    const fault = faultOfReceipt(record);
    if (fault) this.raise(record, fault);
    else this.#reveal(record);
  }

  isNew(reseed: ReseedRecord): boolean {
    return !this.reseeds.some(({ next }) => next === reseed.next);
  }

  raise(place: { seat: string; n: number; commitment?: string }, fault: DiceFault): void {
    const { seat, n, commitment } = place;
    if (commitment) this.#about(commitment).failed = true;
    const raised = this.alarms.some((alarm) => alarm.seat === seat && alarm.n === n);
    if (raised || this.alarms.length >= MOST_ALARMS) return;
    this.alarms = [...this.alarms, { ...fault, seat, n }];
  }

  verdictOf(entry: FeedEntry): Verdict | null {
    if (diceShown(entry.body).length === 0) return null;
    if (!entry.receipt || this.#faultOf(entry)) return 'failed';
    const known = this.#commitments.get(entry.receipt.commitment);
    if (known?.failed) return 'failed';
    if (known?.revealed && known.revealed.nonce !== entry.receipt.nonce) return 'failed';
    return known?.promised ? 'verified' : 'recomputed';
  }

  #faultOf(entry: FeedEntry): DiceFault | null {
    if (!this.#entryFaults.has(entry)) this.#entryFaults.set(entry, faultOfEntry(entry));
    return this.#entryFaults.get(entry) ?? null;
  }

  #reveal(receipt: Receipt): void {
    const { seat, n, commitment, nonce } = receipt;
    const known = this.#about(commitment);
    if (known.revealed) {
      if (known.revealed.nonce !== nonce) this.raise(receipt, SECOND_USE);
      return;
    }
    known.revealed = { seat, n, nonce };
    this.#checkNonce(commitment, known);
    this.#onRevealed(receipt);
  }

  #checkNonce(commitment: string, { sent, revealed }: Knowledge): void {
    if (sent === undefined || !revealed || revealed.nonce === sent) return;
    this.raise({ ...revealed, commitment }, FOREIGN_NONCE);
  }

  #about(commitment: string): Knowledge {
    const known = this.#commitments.get(commitment) ?? {};
    this.#commitments.set(commitment, known);
    return known;
  }
}
