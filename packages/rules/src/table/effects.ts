import type { DiceRecord } from '../dice/receipts.ts';
import type { PrepEffect } from './prep/effects.ts';

/** Writes that go beside the state, in the command's transaction. */
export type Effect =
  /** A seat's pending seed, or null once the seat is gone. It is never part of the state. */
  | { kind: 'seed'; seat: string; seed: string | null }
  | { kind: 'receipt'; record: DiceRecord }
  | PrepEffect;
