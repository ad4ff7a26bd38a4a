import type { Update } from '@open-stakes/protocol';
import {
  boardChangeFor,
  mayRead,
  type AddressedEntry,
  type Audience,
  type Patch,
} from '@open-stakes/rules';
import type { Step } from './room-store.ts';

/** A step, with what it changed in one audience's view. */
export interface Published {
  step: Step;
  patch: Patch;
  /** The board that is open after it. */
  openBoard: string | null;
}

/** What a step means to a whole audience, or null when it must not even hear of it. */
export function updateFor(audience: Audience, n: number, published: Published): Update | null {
  const { step, patch, openBoard } = published;
  const reader = { audience, seat: null };
  const readable = (list: readonly AddressedEntry[]) =>
    list.filter((addressed) => mayRead(reader, addressed.audience)).map(({ entry }) => entry);
  const entries = readable(step.entries);
  const edits = readable(step.edits);
  const marks = step.markings
    .filter((marking) => mayRead(reader, marking.audience))
    .map(({ entry, mark }) => ({ entry, mark }));
  const receipts = step.receipts.filter(
    ({ seat, n }) => !entries.some(({ receipt }) => receipt?.seat === seat && receipt.n === n),
  );
  const boards = step.boards.flatMap((effect) => boardChangeFor(audience, effect, openBoard) ?? []);
  if ([patch, entries, marks, edits, receipts, boards].every(({ length }) => length === 0)) {
    return null;
  }

  const update: Update = { type: 'update', n };
  if (patch.length > 0) update.patch = patch;
  if (entries.length > 0) update.entries = entries;
  if (marks.length > 0) update.marks = marks;
  if (edits.length > 0) update.edits = edits;
  if (receipts.length > 0) update.receipts = receipts;
  if (boards.length > 0) update.boards = boards;
  return update;
}
