// The names that reach people, in a whisper or a mention.
import { byId } from '../../core/lists.ts';
import { sameName } from '../../core/phrases.ts';
import type { RoomView } from '../view.ts';

export interface SeatName {
  name: string;
  seats: string[];
}

const GM_TITLES = ['GM', 'the GM', 'DM', 'the DM'];
const ORNAMENTS = /[\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}]/gu;
/** The sign inside an e-mail or web address is not a mention. */
const MENTION_SIGN = /(?:^|[^\p{sc=Latin}\d/])[@＠]["“„«]?(?=[^\s@＠])/gu;
/** In these scripts the next word or particle follows a name with no space. */
const RUNS_ON = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const MORE_OF_A_WORD = /^[\p{L}\p{M}\p{N}]/u;
/** Each is tried against every name, so a text of nothing else must not cost much. */
const MOST_MENTIONS = 50;

export function isGmTitle(name: string): boolean {
  return GM_TITLES.some((title) => sameName(title, name));
}

/** People go by their own name or their character's. Whatever a seat is called, "GM" is the GMs. */
export function seatNamesIn({ seats, game }: RoomView, titles = GM_TITLES): SeatName[] {
  const people = seats.flatMap(({ id, name, character }) => {
    const played = byId(game.characters, character)?.name;
    const names = played && !sameName(played, name) ? [name, played] : [name];
    return names.filter((each) => !isGmTitle(each)).map((each) => ({ name: each, seats: [id] }));
  });
  const gms = seats.filter(({ role }) => role === 'gm').map(({ id }) => id);
  return [...titles.map((name) => ({ name, seats: gms })), ...people];
}

/** A phone curls the apostrophe of O'Neil, and a keyboard does not. */
function straightened(name: string): string {
  return name.replace(/[’‘ʼ]/g, "'");
}

/** What follows a name that opens the words, or null if it does not open them. */
export function restAfterName(name: string, words: string): string | null {
  const spellings = [name, name.replace(ORNAMENTS, '').trim()].filter(Boolean);
  const typed = spellings.find((spelling) =>
    sameName(straightened(words.slice(0, spelling.length)), straightened(spelling)),
  );
  return typed === undefined ? null : words.slice(typed.length);
}

/** The longest name counts, so that "@Ana Maria" does not call an Ana too. */
function seatsOpening(words: string, names: readonly SeatName[]): string[] {
  const found = names.flatMap(({ name, seats }) => {
    const rest = restAfterName(name, words);
    const isWhole = rest !== null && (RUNS_ON.test(rest) || !MORE_OF_A_WORD.test(rest));
    return isWhole ? [{ seats, left: rest.length }] : [];
  });
  const least = Math.min(...found.map(({ left }) => left));
  return found.filter(({ left }) => left === least).flatMap(({ seats }) => seats);
}

/** The seats that a text calls with "@" and a whole name: their own, their character's or "GM". */
export function seatsMentionedIn(typed: string, view: RoomView): string[] {
  const text = typed.normalize();
  const names = seatNamesIn(view);
  const seats = [...text.matchAll(MENTION_SIGN)]
    .slice(0, MOST_MENTIONS)
    .flatMap(({ 0: sign, index }) => seatsOpening(text.slice(index + sign.length), names));
  return [...new Set(seats)];
}
