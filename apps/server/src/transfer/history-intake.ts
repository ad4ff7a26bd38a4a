import {
  diceRecord,
  excessFinder,
  feedEntry,
  id,
  whenFull,
  type AddressedEntry,
  type DiceRecord,
  type Refusal,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { RouteDependencies } from '../http/dependencies.ts';
import { parsed } from '../http/errors.ts';
import { ProblemError, problemError } from '../problems.ts';
import type { HiddenRoom } from '../storage/hidden-room.ts';

const SLICE_ROWS = 200;

const exportedEntry = z.object({
  audience: z.enum(['everyone', 'seated', 'gms', 'owner']),
  entry: feedEntry,
});

/** These two become columns, which hold less than the record's own schema allows. */
const chainLink = z.object({ seat: id, n: z.int32().check(z.nonnegative()) });

export function refuseIf(refusal: Refusal | null): void {
  if (refusal) throw new ProblemError(refusal);
}

/** Reads the feed and the receipts of an export into a hidden room, a slice at a time. */
export function historyIntake(
  room: HiddenRoom,
  owner: string,
  { limits, gate }: RouteDependencies,
) {
  const excess = excessFinder(limits);
  const entryIds = new Set<string>();
  const latestOfSeat = new Map<string, number>();
  const entries: AddressedEntry[] = [];
  const receipts: DiceRecord[] = [];

  async function flush(): Promise<void> {
    await gate.storage(0);
    if (entries.length > 0) await room.addEntries(entries.splice(0));
    if (receipts.length > 0) await room.addReceipts(receipts.splice(0));
  }

  async function takeEntry(value: unknown): Promise<void> {
    refuseIf(whenFull(entryIds.size, limits.feedEntries, 'feed entries'));
    const { audience, entry } = parsed(exportedEntry, value);
    refuseIf(excess.inValue(entry));
    if (entryIds.has(entry.id)) throw problemError('invalid', 'An earlier entry has the same id.');
    entryIds.add(entry.id);
    entries.push({ audience: audience === 'owner' ? { seats: [owner] } : audience, entry });
    if (entries.length === SLICE_ROWS) await flush();
  }

  /** Whether the dice were fair is for `verify` and browsers to say: records are kept as they are. */
  async function takeReceipt(value: unknown): Promise<void> {
    const { seat, n } = parsed(chainLink, value);
    const record = parsed(diceRecord, value);
    refuseIf(excess.inValue(record));
    if (n <= (latestOfSeat.get(seat) ?? -1)) {
      throw problemError('invalid', "It is out of order among its seat's receipts.");
    }
    latestOfSeat.set(seat, n);
    receipts.push(record);
    if (receipts.length === SLICE_ROWS) await flush();
  }

  return {
    readers: { feed: takeEntry, receipts: takeReceipt },
    flush,
    countEntries: () => entryIds.size,
  };
}
