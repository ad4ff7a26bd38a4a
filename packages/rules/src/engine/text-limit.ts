import type { RuleLimits } from '../core/limits.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import type { RoomState } from '../table/state.ts';
import type { Transition } from './transition.ts';

// Each list and text has a limit of its own, but all of them full at once would make a state that
// stops every room while it is saved or sent.

/** Shorter texts cannot add up to much, so most commands are spared the count. */
const SHORT_TEXT = 200;

/** The length of all the long texts in a value, in UTF-16 code units. */
export function longTextIn(value: unknown): number {
  if (typeof value === 'string') return value.length > SHORT_TEXT ? value.length : 0;
  if (typeof value !== 'object' || value === null) return 0;
  let length = 0;
  for (const part of Object.values(value)) length += longTextIn(part);
  return length;
}

/** A room that is past the limit already may still do whatever does not add to its text. */
export function whyTooMuchText(
  before: RoomState,
  { state, change }: Transition,
  { tableText }: RuleLimits,
): Refusal | null {
  if (longTextIn(change) === 0) return null;
  const length = longTextIn(state);
  if (length <= tableText || length <= longTextIn(before)) return null;
  return refuse(
    'limit',
    `The long texts on a table can have at most ${tableText.toLocaleString('en')} characters ` +
      'together. Settle some ledger items, or put some handouts away.',
  );
}
