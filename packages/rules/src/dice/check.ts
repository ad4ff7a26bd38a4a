import type { ChainHead, DiceRecord, Receipt } from './receipts.ts';
import { commitmentOf, createRoller } from './roller.ts';
import type { RolledDie } from './sizes.ts';

export interface DiceFault {
  kind: 'seed' | 'face' | 'nonce' | 'gap' | 'commitment';
  message: string;
}

export function sameDice(left: readonly RolledDie[], right: readonly RolledDie[]): boolean {
  return (
    left.length === right.length &&
    left.every((die, index) => die.sides === right[index]?.sides && die.face === right[index].face)
  );
}

/** Checks what a receipt can prove alone: its seed fits its commitment and gives its faces. */
export function receiptFault(receipt: Receipt): DiceFault | null {
  if (commitmentOf(receipt.seed) !== receipt.commitment) {
    return { kind: 'seed', message: 'The revealed seed does not match its commitment.' };
  }
  const roll = createRoller(receipt.seed, receipt.nonce);
  for (const { sides, face } of receipt.dice) {
    const expected = roll(sides);
    if (face !== expected) {
      const message = `A d${sides} shows ${face}, but the seed and nonce give ${expected}.`;
      return { kind: 'face', message };
    }
  }
  return null;
}

/** Checks that a record is the one that its seat's chain promised next. */
export function chainFault(head: ChainHead, record: DiceRecord): DiceFault | null {
  if (record.n !== head.n) {
    return { kind: 'gap', message: `Receipt ${head.n} was due, but receipt ${record.n} came.` };
  }
  if ('commitment' in record && record.commitment !== head.commitment) {
    return { kind: 'commitment', message: 'The seed is not the one that was promised earlier.' };
  }
  return null;
}

export function headAfter(record: DiceRecord): ChainHead {
  return { n: record.n + 1, commitment: record.next };
}
