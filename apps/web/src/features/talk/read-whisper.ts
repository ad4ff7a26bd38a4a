import { byId, sameName, type RoomView } from '@open-stakes/rules';
import type { Reading } from './reading.ts';

interface Address {
  name: string;
  seats: string[];
}

const QUOTED_NAME = /^["“](.+?)["”]\s*(.*)$/s;
/** After a name comes a space, but not the "(2)" that tells namesakes apart. */
const END_OF_NAME = /^[,:]?(?:\s+(?!\s|\(\d+\))|$)/;

/** People go by their own name or their character's, and "GM" always reaches a GM. */
function addressesIn({ seats, game }: RoomView): Address[] {
  const addresses = seats.flatMap(({ id, name, character }) => {
    const played = byId(game.characters, character);
    return [name, ...(played ? [played.name] : [])].map((name) => ({ name, seats: [id] }));
  });
  const gms = seats.filter(({ role }) => role === 'gm');
  if (gms.some(({ name }) => sameName(name, 'GM'))) return addresses;
  return [...addresses, { name: 'GM', seats: gms.map(({ id }) => id) }];
}

function firstWord(text: string): string {
  return text.split(/\s/)[0] ?? '';
}

function unquotedMatches(words: string, addresses: Address[]) {
  return addresses.flatMap(({ name, seats }) => {
    const rest = words.slice(name.length);
    const ending = sameName(words.slice(0, name.length), name) ? END_OF_NAME.exec(rest) : null;
    return ending ? [{ seats, text: rest.slice(ending[0].length) }] : [];
  });
}

function matchesFor(words: string, addresses: Address[]) {
  const [, quoted, text = ''] = QUOTED_NAME.exec(words) ?? [];
  if (quoted) {
    return addresses
      .filter(({ name }) => sameName(name, quoted))
      .map(({ seats }) => ({ seats, text }));
  }
  const wholeNames = unquotedMatches(words, addresses);
  if (wholeNames.length > 0) return wholeNames;
  const firstNames = addresses.map(({ name, seats }) => ({ name: firstWord(name), seats }));
  return unquotedMatches(words, firstNames);
}

/** Reads what follows `/w`. It never guesses: a secret must not reach the wrong person. */
export function readWhisper(words: string, view: RoomView): Reading {
  if (words === '') return { hint: 'Say who it is for, as in /w GM I pocket the key.' };

  const matches = matchesFor(words.normalize(), addressesIn(view));
  const [longestName] = matches.sort((left, right) => left.text.length - right.text.length);
  if (!longestName) {
    const name = QUOTED_NAME.exec(words)?.[1] ?? firstWord(words);
    return { hint: `Nobody at this table is called “${name}”. Nothing was sent.` };
  }
  const { seats, text } = longestName;
  if (matches.some((match) => match.seats.join() !== seats.join())) {
    return { hint: 'That could mean two people. Put the whole name in quotes, or use the picker.' };
  }
  if (text === '') return { hint: 'Write the whisper after the name.' };
  return { command: { type: 'talk.whisper', to: seats, text } };
}
