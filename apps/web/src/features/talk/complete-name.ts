import { sameName, seatNamesIn, type RoomView, type SeatName } from '@open-stakes/rules';
import { describeSeats } from './addresses.ts';
import { afterWhisperCommand } from './read-draft.ts';
import { BETWEEN_NAMES, namesOpening } from './read-whisper.ts';

export interface Completion {
  name: string;
  /** Who that name reaches, where the name alone does not say. */
  detail: string;
  /** The whole draft, with the name completed. */
  draft: string;
}

/** The name that is being typed, after any that are complete, and the seats of those. */
function lastName(words: string, addresses: readonly SeatName[], chosen: string[] = []) {
  const [named] = namesOpening(words, addresses);
  const next = named?.rest.replace(BETWEEN_NAMES, '');
  if (!named || next === undefined || next === named.rest) return { partial: words, chosen };
  return lastName(next, addresses, [...chosen, ...named.seats]);
}

export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Quotes keep the first word of the message from being read as more of the name. */
function written(name: string, addresses: readonly SeatName[]): string {
  const opensAnother = addresses.some((other) => fold(other.name).startsWith(fold(`${name} `)));
  return opensAnother || /[\s,:;]/.test(name) ? `"${name}"` : name;
}

/** The names that a draft could go on to, while it ends in the middle of naming its hearers. */
export function completionsOf(draft: string, view: RoomView, sender: string | null): Completion[] {
  const words = afterWhisperCommand(draft);
  if (words === null || (words === '' && !/\s$/.test(draft))) return [];

  const addresses = seatNamesIn(view);
  const { partial, chosen } = lastName(words, addresses);
  const begun = ` ${fold(partial.replace(/^[@"“„«]+/, ''))}`;
  const before = draft.slice(0, draft.length - partial.length);

  return seatNamesIn(view, ['GM'])
    .filter(({ name }) => ` ${fold(name)}`.includes(begun))
    .flatMap(({ name, seats }) => {
      const hearers = seats.filter((seat) => seat !== sender && !chosen.includes(seat));
      if (hearers.length === 0) return [];
      const reached = describeSeats(view, hearers);
      const detail = sameName(reached, name) ? '' : reached;
      return [{ name, detail, draft: `${before}${written(name, addresses)} ` }];
    });
}
