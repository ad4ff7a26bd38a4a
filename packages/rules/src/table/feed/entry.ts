import * as z from 'zod/mini';
import { ROLES } from '../../core/actor.ts';
import { ENTRY_MARKS, entryAudience } from '../../core/entry.ts';
import { id } from '../../core/fields.ts';
import { receipt } from '../../dice/receipts.ts';
import { pipsEntries } from '../../games/pips/entries.ts';
import { ticEntries } from '../../games/tic/entries.ts';
import { castEntries } from '../cast/entries.ts';
import { ledgerEntries } from '../ledger/entries.ts';
import { prepEntries } from '../prep/entries.ts';
import { sceneEntries } from '../scenes/entries.ts';
import { seatEntries } from '../seats/entries.ts';
import { talkEntries } from '../chat/entries.ts';
import { undoEntry } from '../../engine/undo/entries.ts';

/** Each body is complete enough to be drawn alone. Its kind is `<topic>.<what happened>`. */
export const entryBody = z.discriminatedUnion('kind', [
  undoEntry,
  ...seatEntries,
  ...talkEntries,
  ...castEntries,
  ...sceneEntries,
  ...ledgerEntries,
  ...ticEntries,
  ...pipsEntries,
  ...prepEntries,
]);
export type EntryBody = z.infer<typeof entryBody>;

const author = z.object({ seat: z.string(), name: z.string(), role: z.enum(ROLES) });
export type Author = z.infer<typeof author>;

export const feedEntry = z.object({
  id,
  /** Milliseconds since 1970. */
  at: z.int(),
  session: z.int(),
  scene: z.nullable(id),
  /** Null when anonymous. */
  by: z.nullable(author),
  body: entryBody,
  mark: z.optional(z.enum(ENTRY_MARKS)),
  /** Present exactly when the body has dice. */
  receipt: z.optional(receipt),
});
export type FeedEntry = z.infer<typeof feedEntry>;

/** Sets or clears the mark of an earlier entry. Only the entry's own audience hears of it. */
export const marking = z.object({
  entry: id,
  mark: z.nullable(z.enum(ENTRY_MARKS)),
  audience: entryAudience,
});
export type Marking = z.infer<typeof marking>;
