import { isChronicled, isMessage } from '@open-stakes/rules';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Progress, Unposted } from '../rooms/discord-store.ts';
import { linesOfEntry, movesOf, plainLine, type Listeners, type Move } from './lines.ts';
import { MESSAGE_LENGTH } from './markdown.ts';
import type { Post } from './webhooks.ts';

/** An entry waits this long, so that its dice land at the table first and a slip can be undone. */
export const GRACE_MS = 5000;
/** After a longer outage or pause, nobody wants the old posts in a rush. */
export const STALE_MS = 60 * 60_000;

const LEFT_OUT = plainLine('__Part of the story is left out here. The room has all of it.__');
const MOST_USERS = 100;

export interface Backlog {
  progress: Progress;
  /** Reading one entry more than `most` shows whether older ones have been dropped. */
  entries: readonly Unposted[];
  most: number;
  now: number;
}

export interface NextPost {
  post: Post | null;
  /** Where the channel stands once it is posted. */
  progress: Progress;
  /**
   * Why another round is needed: more lines, entries that are too new, or a player who may leave.
   */
  left: 'lines' | 'grace' | 'watch' | null;
}

/** Gathers lines into one message, for as long as they fit. */
class Message {
  post: Post | null = null;

  add(line: Post): boolean {
    const content = this.post ? `${this.post.content}\n${line.content}` : line.content;
    const users = [...new Set([...(this.post?.users ?? []), ...line.users])];
    if (this.post && (content.length > MESSAGE_LENGTH || users.length > MOST_USERS)) return false;
    this.post = { content, users };
    return true;
  }
}

async function addEntries(message: Message, backlog: Backlog, listeners: Listeners) {
  const { entries, most, now } = backlog;
  const kept = entries.slice(-most).filter(({ entry }) => now - entry.at < STALE_MS);
  let { next } = backlog.progress;

  const dropped = entries.filter((each) => !kept.includes(each));
  const losesStory = entries.length > most || dropped.some(({ entry }) => isChronicled(entry));
  const hasGap = losesStory || backlog.progress.gap;
  if (hasGap && listeners.view.discord === 'story') message.add(LEFT_OUT);
  const last = dropped.at(-1);
  if (last) next = { seq: last.seq, place: last.place + 1, line: 0 };

  for (const { seq, place, entry } of kept) {
    if (now - entry.at < GRACE_MS) return { next, left: 'grace' } as const;
    const posted = seq === next.seq && place === next.place ? next.line : 0;
    for (const [line, post] of [...linesOfEntry(entry, listeners).entries()].slice(posted)) {
      if (!message.add(post)) return { next: { seq, place, line }, left: 'lines' } as const;
    }
    next = { seq, place: place + 1, line: 0 };
    // Reading Markdown takes time, which other rooms must not wait for.
    await nextTurn();
  }
  return { next, left: null };
}

function pinged({ key }: Move): string {
  return `${key}, pinged`;
}

type Told = Pick<NextPost, 'left'> & Pick<Progress, 'moves'>;

/** A move is announced once, and once more with a ping if its player then leaves. */
function addMoves(message: Message, awaited: readonly Move[], earlier: string[]): Told {
  const standing = awaited.flatMap((move) => [move.key, pinged(move)]);
  const told = new Set(earlier.filter((mark) => standing.includes(mark)));
  for (const move of awaited) {
    const { key, line } = move;
    if (!line) continue;
    const mark = line.users.length > 0 ? pinged(move) : key;
    if (told.has(mark)) continue;
    if (!message.add(line)) return { moves: [...told], left: 'lines' };
    told.add(key).add(mark);
  }
  const watch = awaited.some((move) => move.watched && !told.has(pinged(move)));
  return { moves: [...told], left: watch ? 'watch' : null };
}

/** The next message for a channel: what has happened, and then whose move it is. */
export async function nextPost(backlog: Backlog, listeners: Listeners): Promise<NextPost> {
  const message = new Message();
  const { next, left } = await addEntries(message, backlog, listeners);
  if (left === 'lines') {
    return { post: message.post, progress: { next, moves: backlog.progress.moves }, left };
  }

  // A move waits for the entry that led to it, but not for the chat that follows.
  const awaited = movesOf(listeners);
  const isEarly = backlog.entries.some(
    ({ entry }) => backlog.now - entry.at < GRACE_MS && !isMessage(entry.body),
  );
  const due = isEarly ? awaited.map((move) => ({ ...move, line: null })) : awaited;
  const { moves, left: ofMoves } = addMoves(message, due, backlog.progress.moves);
  return { post: message.post, progress: { next, moves }, left: left ?? ofMoves };
}
