import { sameName, seatNamesIn, type RoomView } from '@open-stakes/rules';
import { describeSeats } from './addresses.ts';
import { fold, type Completion } from './complete-name.ts';

/** The sign inside an e-mail or web address begins no mention. */
const BEGUN = /(?<=^|[^\p{sc=Latin}\d/])[@＠]([^@＠\s][^@＠\n]{0,60})?$/u;

/** The names that words could go on to, while they end in the middle of an `@name`. */
export function mentionsOf(words: string, view: RoomView, sender: string | null): Completion[] {
  const found = BEGUN.exec(words);
  if (!found) return [];
  const [, partial = ''] = found;
  const before = words.slice(0, words.length - partial.length);
  const names = seatNamesIn(view, ['GM']);
  // After a whole name, Enter is meant to send.
  if (names.some(({ name }) => sameName(name, partial.trim()))) return [];

  return names.flatMap(({ name, seats }) => {
    const others = seats.filter((seat) => seat !== sender);
    if (others.length === 0 || !` ${fold(name)}`.includes(` ${fold(partial)}`)) return [];
    const reached = describeSeats(view, others);
    return [{ name, detail: sameName(reached, name) ? '' : reached, draft: `${before}${name} ` }];
  });
}
