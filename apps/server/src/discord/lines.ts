// What a channel is told, line by line.
import {
  byId,
  diceShown,
  isChronicled,
  isMessage,
  isTableTalk,
  movesToAskFor,
  plainText,
  proseOf,
  seatsMentionedIn,
  taleOf,
  tellEntry,
  traitsOf,
  wordsFor,
  type FeedEntry,
  type RoomView,
  type Words,
} from '@open-stakes/rules';
import { safeLine, safeLines } from './markdown.ts';
import type { Post } from './webhooks.ts';

/** The table as a spectator sees it, and who among its people can be pinged. */
export interface Listeners {
  view: RoomView;
  online: readonly string[];
  /** Discord ids, by seat. */
  ids: ReadonlyMap<string, string>;
  /** The room's address without a key, where the server knows it. */
  link: string | null;
}

/** More than this would not fit in a line beside its words. */
const MOST_PINGS = 24;

export function plainLine(content: string): Post {
  return { content, users: [] };
}

/** The product's own lines open with a mark that nobody's text can make. */
function ownLine(words: string, users: string[], { link }: Listeners): Post {
  const pings = users.map((id) => `<@${id}>`);
  const way = link !== null && users.length > 0 ? [`<${link}>`] : [];
  return { content: [`__${words}__`, ...pings, ...way].join(' '), users };
}

function idsOf(seats: readonly string[], { ids }: Listeners): string[] {
  return [...new Set(seats.flatMap((seat) => ids.get(seat) ?? []))].slice(0, MOST_PINGS);
}

/** The chronicle's telling, with what it leaves out: the faces of dice, and where scenes turn. */
function storyOf(entry: FeedEntry): Words | null {
  const { body } = entry;
  const { corrects, turnsScene, takesStage } = traitsOf(body);
  if (corrects) return entry.mark ? null : wordsFor(entry);
  if (!isChronicled(entry) || isTableTalk(body)) return null;
  if (diceShown(body).length > 0) return wordsFor(entry);
  const tale = taleOf(entry, plainText);
  if (tale?.headline) return tale;
  return (turnsScene ?? takesStage) ? wordsFor(entry) : tale;
}

/** Speech is quoted under its speaker's name, and narration, which has none, is in italics. */
function spokenLines(entry: FeedEntry, { headline }: Words): string[] {
  const lead = tellEntry(entry).headline;
  if (lead === '') return safeLines(headline).map((line) => `> *${line}*`);
  const [first = '', ...rest] = safeLines(headline.slice(lead.length));
  return [`> **${safeLine(lead)}** ${first}`, ...rest.map((line) => `> ${line}`)];
}

/** The marks around an entry's first line, which say what sort of entry it is. */
function headed(line: string, { body, receipt }: FeedEntry): string {
  if (traitsOf(body).corrects) return `__${line}__`;
  if (proseOf(body) !== null) return `### ${line}`;
  return receipt ? `**${line}**` : line;
}

function storyLines(entry: FeedEntry): string[] {
  const told = storyOf(entry);
  if (!told) return [];
  if (traitsOf(entry.body).spoken) return spokenLines(entry, told);

  const isProse = proseOf(entry.body) !== null;
  const headline = safeLines(told.headline.replace(/\s+/g, ' '));
  const details = (told.details ?? []).flatMap(safeLines);
  return [
    // A later line may hold only someone's own text, and must not pass for a new entry.
    ...headline.map((line, index) => (index === 0 ? headed(line, entry) : `> ${line}`)),
    ...details.map((line) => (isProse ? `> *${line}*` : `-# ${line}`)),
  ];
}

function mentionLines({ body, by, mark }: FeedEntry, listeners: Listeners): Post[] {
  if (mark || !isMessage(body) || !/[@＠]/.test(body.text)) return [];
  const { view, online } = listeners;
  const mentioned = seatsMentionedIn(plainText(body.text, 'chat'), view);
  const away = mentioned.filter((seat) => seat !== by?.seat && !online.includes(seat));
  const users = idsOf(away, listeners);
  if (users.length === 0) return [];
  return [
    ownLine(`${safeLine(by?.name ?? 'Someone')} mentioned you at the table`, users, listeners),
  ];
}

export function linesOfEntry(entry: FeedEntry, listeners: Listeners): Post[] {
  const story = listeners.view.discord === 'story' ? storyLines(entry) : [];
  return [...story.map(plainLine), ...mentionLines(entry, listeners)];
}

export interface Move {
  /** Stays the same for as long as the move is awaited. */
  key: string;
  /** Null while there is nothing to say of it. */
  line: Post | null;
  /** The awaited player is online and has a Discord id, so leaving would get them pinged. */
  watched: boolean;
}

/** The awaited moves. A channel that is told the story hears of one only if its player is away. */
export function movesOf(listeners: Listeners): Move[] {
  const { view, online } = listeners;
  // Someone whose turn is a TIC roll is awaited by both games, and is called once.
  const awaited = new Map(movesToAskFor(view).map((wait) => [wait.character ?? wait.toDo, wait]));
  return [...awaited.values()].map(({ character, toDo }) => {
    const seats = view.seats
      .filter((seat) => (character === null ? seat.role === 'gm' : seat.character === character))
      .map(({ id }) => id);
    const away = seats.length > 0 && !seats.some((seat) => online.includes(seat));
    const reachable = idsOf(seats, listeners);
    const users = away ? reachable : [];
    const name = byId(view.game.characters, character)?.name ?? 'the GM';

    const line = ownLine(safeLine(`Waiting on ${name} ${toDo}`), users, listeners);
    return {
      key: `${character ?? 'gm'} ${toDo}`,
      line: away || view.discord === 'moves' ? line : null,
      watched: !away && reachable.length > 0,
    };
  });
}
