import {
  arithmeticFault,
  chainFault,
  diceShown,
  headAfter,
  receipt as receiptSchema,
  receiptFault,
  sameDice,
  type ChainHead,
  type DiceFault,
  type DiceRecord,
  type FeedEntry,
  type Receipt,
} from '@open-stakes/rules';

export function sameHead(left: ChainHead, right: ChainHead): boolean {
  return left.n === right.n && left.commitment === right.commitment;
}

/** Checks its shape first: a receipt is the one thing that the client must not take on trust. */
export function faultOfReceipt(receipt: Receipt): DiceFault | null {
  if (receiptSchema.safeParse(receipt).success) return receiptFault(receipt);
  return { kind: 'seed', message: 'The receipt is malformed.' };
}

/** Checks that the dice which an entry shows are those that its receipt proves. */
export function faultOfEntry({ body, receipt }: FeedEntry): DiceFault | null {
  if (!receipt) return { kind: 'face', message: 'A roll came without its receipt.' };
  const fault = faultOfReceipt(receipt);
  if (fault || sameDice(diceShown(body), receipt.dice)) return fault ?? arithmeticFault(body);
  return { kind: 'face', message: 'The faces shown are not those of the receipt.' };
}

/** Checks that `records` lead from one head of a seat's chain to another. */
export function faultBetween(
  from: ChainHead,
  to: ChainHead,
  records: readonly DiceRecord[],
): DiceFault | null {
  let head = from;
  for (const record of records) {
    if (head.n >= to.n) break;
    const fault = chainFault(head, record);
    if (fault) return fault;
    head = headAfter(record);
  }
  if (head.n !== to.n) return { kind: 'gap', message: `Receipt ${head.n} was never shown.` };
  if (head.commitment === to.commitment) return null;
  return { kind: 'commitment', message: 'The promised seed was changed without a receipt.' };
}
