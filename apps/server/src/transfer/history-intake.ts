import {
  diceRecord,
  exportedEntry,
  FormerPlayers,
  id,
  readExported,
  whenFull,
  type AddressedEntry,
  type DiceRecord,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import { parsed, problemError, refuseIf, valueOf } from '../problems.ts';
import type { HiddenRoom } from '../rooms/archive.ts';
import type { TransferDependencies } from './dependencies.ts';
import type { SectionReaders } from './read-file.ts';

/** About this much of the file is stored in each transaction. */
const SLICE_CHARACTERS = 100_000;

/** These two become columns, which hold less than the record's own schema allows. */
const chainLink = z.object({ seat: id, n: z.int32().check(z.nonnegative()) });

/** Reads the feed and the receipts of an export into a hidden room, a slice at a time. */
export function historyIntake(
  room: HiddenRoom,
  owner: string,
  { limits, space }: TransferDependencies,
) {
  const entryIds = new Set<string>();
  const latestOfSeat = new Map<string, number>();
  const entries: AddressedEntry[] = [];
  const receipts: DiceRecord[] = [];
  const formerPlayers = new FormerPlayers();
  let unstored = 0;

  async function flush(): Promise<void> {
    await space.checkStorage(unstored);
    unstored = 0;
    if (entries.length > 0) await room.addEntries(entries.splice(0));
    if (receipts.length > 0) await room.addReceipts(receipts.splice(0));
  }

  async function flushIfDue(characters: number): Promise<void> {
    unstored += characters;
    if (unstored >= SLICE_CHARACTERS) await flush();
  }

  function readEntry(value: unknown, characters: number): Promise<void> {
    refuseIf(whenFull(entryIds.size, limits.feedEntries, 'feed entries'));
    const { audience, entry } = valueOf(readExported(exportedEntry, value, limits));
    if (entryIds.has(entry.id)) throw problemError('invalid', 'An earlier entry has the same id.');
    entryIds.add(entry.id);
    formerPlayers.read(entry);
    entries.push({ audience: audience === 'owner' ? { seats: [owner] } : audience, entry });
    return flushIfDue(characters);
  }

  /** Whether the dice were fair is for `verify` and browsers to say: records are kept as they are. */
  function readReceipt(value: unknown, characters: number): Promise<void> {
    const { seat, n } = parsed(chainLink, value);
    const record = valueOf(readExported(diceRecord, value, limits));
    if (n <= (latestOfSeat.get(seat) ?? -1)) {
      throw problemError('invalid', "It is out of order among its seat's receipts.");
    }
    latestOfSeat.set(seat, n);
    receipts.push(record);
    return flushIfDue(characters);
  }

  const readers: SectionReaders = { feed: readEntry, receipts: readReceipt };
  return { readers, flush, formerPlayers, countEntries: () => entryIds.size };
}
