import {
  listOf,
  restAfterName,
  sameName,
  seatNamesIn,
  type RoomView,
  type SeatName,
} from '@open-stakes/rules';

const OPENING_QUOTE = /^["“„«]/;
const CLOSING_QUOTE = /^["”“»]/;
/** After a name comes a pause, but not the "(2)" that tells namesakes apart. */
const END_OF_NAME = /^(?:$|[,:;，：、]|\s+(?!\s|\(\d+\)))/;
export const BETWEEN_NAMES = /^\s*(?:[,，、]\s*(?:and\s+)?|(?:and|&|\+)\s+)/i;
const BEFORE_TEXT = /^\s*[,:;，：、]?\s*/;
/** Words that open a sentence far more often than a name. */
const COMMON_OPENERS = /^(?:I|I['’]\w+|the|a|an)$/i;

/** After these, a name is being talked about: "Bruno, Cleo is the traitor". */
const TALKS_ABOUT =
  /^\s+(?:is|was|are|were|has|had|did|does|will|would|can|could|must|just|knows|lies|lied|said|says|seems|took|wants|and I|and me)(?:n?['’]t)?(?!\p{L})/iu;
/** A name that is marked as one needs no comma before it: "@Bruno @Cleo". */
const BEFORE_MARKED_NAME = /^\s+(?=@)/;

const ADD_A_COLON = 'If the message starts there, put a colon before it.';

interface Named extends SeatName {
  rest: string;
  quoted: boolean;
}

/** Who a whisper is for and what it says, or why that is in doubt. */
export type Whisper = { to: string[]; text: string } | { hint: string };

function firstWord(text: string): string {
  return /^[^\s,:;，：、]*/.exec(text)?.[0] ?? '';
}

/** Every address whose whole name opens the words, the longest first. */
export function namesOpening(typed: string, addresses: readonly SeatName[]): Named[] {
  const words = typed.replace(/^@/, '');
  const found = addresses.flatMap((address) => {
    const inQuotes = OPENING_QUOTE.test(words) ? restAfterName(address.name, words.slice(1)) : null;
    if (inQuotes !== null && CLOSING_QUOTE.test(inQuotes)) {
      return [{ ...address, rest: inQuotes.slice(1), quoted: true }];
    }
    const rest = restAfterName(address.name, words);
    return rest !== null && END_OF_NAME.test(rest) ? [{ ...address, rest, quoted: false }] : [];
  });
  return found.sort((left, right) => left.rest.length - right.rest.length);
}

/** "Ana Mraia" may be a slip for Ana Maria, even with an Ana at the table, and "Sam 2" for Sam (2). */
function mightGoOn({ name, rest, quoted, seats }: Named, addresses: readonly SeatName[]): boolean {
  const [, initial] = /^\s+#?([\p{L}\d])/u.exec(rest) ?? [];
  if (quoted || !initial) return false;
  const start = `${name} ${initial}`.toLowerCase();
  const longer = addresses.filter((other) =>
    other.name.replace('(', '').toLowerCase().startsWith(start),
  );
  return longer.some((other) => other.seats.join() !== seats.join());
}

function namesWithWord(word: string, addresses: readonly SeatName[]): string[] {
  const hasWord = ({ name }: SeatName) => name.split(' ').some((part) => sameName(part, word));
  return COMMON_OPENERS.test(word) ? [] : addresses.filter(hasWord).map(({ name }) => name);
}

function nobodyCalled(words: string, addresses: readonly SeatName[]): string {
  const name = /^["“„«](.*?)["”“»]/.exec(words)?.[1] ?? firstWord(words);
  if (name === '') return 'Say who it is for, as in /w GM I pocket the key.';
  const near = namesWithWord(name, addresses).map((whole) => `“${whole}”`);
  const advice = near.length > 0 ? `Write the whole name: ${listOf(near)}.` : '';
  return `Nobody at this table is called “${name}”. ${advice}`.trim();
}

/** Whether the words after a comma were meant as one more name, and not as the message. */
function looksLikeAName(words: string, addresses: readonly SeatName[]): boolean {
  const word = firstWord(words);
  if (COMMON_OPENERS.test(word)) return false;
  return /^[\p{Lu}@"“„«]/u.test(word) || namesWithWord(word, addresses).length > 0;
}

/** Whether a name after the first could as well be the opening of the message. */
function mightOpenMessage(words: string, { rest, quoted }: Named): boolean {
  if (quoted || words.startsWith('@')) return false;
  const isAVerb =
    /^(?:will|may|mark|grant)\s/i.test(words) && /^\s+(?:you|we|I|the|my|me)\b/i.test(rest);
  return isAVerb || TALKS_ABOUT.test(rest);
}

function readNames(words: string, addresses: readonly SeatName[], earlier: string[]): Whisper {
  const [named, ...others] = namesOpening(words, addresses);
  if (!named) {
    const hint = nobodyCalled(words, addresses);
    return { hint: earlier.length > 0 ? `${hint} ${ADD_A_COLON}` : hint };
  }
  if (
    others.some(({ seats }) => seats.join() !== named.seats.join()) ||
    mightGoOn(named, addresses)
  ) {
    return { hint: 'That could mean two people. Put the whole name in quotes, or use the picker.' };
  }

  if (earlier.length > 0 && mightOpenMessage(words, named)) {
    return { hint: `Should ${named.name} hear this too? Put a colon after the last hearer.` };
  }

  const to = [...new Set([...earlier, ...named.seats])];
  const next = named.rest.replace(BETWEEN_NAMES, '');
  const goesOn =
    next !== named.rest &&
    (namesOpening(next, addresses).length > 0 || looksLikeAName(next, addresses));
  if (goesOn) return readNames(next, addresses, to);
  const marked = named.rest.replace(BEFORE_MARKED_NAME, '');
  if (
    marked !== named.rest &&
    words.startsWith('@') &&
    namesOpening(marked, addresses).length > 0
  ) {
    return readNames(marked, addresses, to);
  }
  return { to, text: named.rest.replace(BEFORE_TEXT, '') };
}

/** Reads what follows `/w`. Only whole names count: a secret must not reach the wrong person. */
export function readWhisper(words: string, view: RoomView): Whisper {
  return readNames(words.normalize(), seatNamesIn(view), []);
}
