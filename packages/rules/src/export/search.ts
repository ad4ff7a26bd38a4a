import type { Telling, Words } from '../core/entry.ts';
import { plainTextInFull } from '../core/markup/plain.ts';
import { tellEntry, type FeedEntry } from '../table/feed.ts';
import { taleOf } from './chronicle.ts';

export const SEARCH_LENGTH = 100;

/** The words that a search asks for, the longest first, in the form that texts are stored in. */
export function searchWords(query: string): string[] {
  const words = query.normalize().split(/\s+/).filter(Boolean);
  return [...new Set(words)].sort((left, right) => right.length - left.length);
}

/** A pattern for just this text. With the flags `iu` it ignores case in every script. */
export function literally(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

function linesIn(told: Words | null): string[] {
  return told ? [told.headline, ...(told.details ?? [])] : [];
}

/** What was said or done in an entry, as the feed and the chronicle word it. */
function textIn(entry: FeedEntry, plain: Telling['plain']): string {
  return [...linesIn(tellEntry(entry, plain)), ...linesIn(taleOf(entry, plain))].join('\n');
}

/** An entry's words for a first sifting. Its Markdown is left unread, which would be costly. */
export function roughWordsIn(entry: FeedEntry): string[] {
  if (entry.mark) return [];
  return [...new Set(textIn(entry, (text) => text).split(/\s+/))];
}

function plainTextIn(entry: FeedEntry): string {
  // Each text is parsed once, though both wordings ask for it.
  const parsed = new Map<string, string>();
  return textIn(entry, (text, kind) => {
    const known = parsed.get(text) ?? plainTextInFull(text, kind);
    parsed.set(text, known);
    return known;
  });
}

/** Gives the test of whether an entry that still stands holds every one of some words. */
export function holdingAll(words: readonly string[]): (entry: FeedEntry) => boolean {
  const patterns = words.map((word) => new RegExp(literally(word), 'iu'));
  return (entry) => {
    if (entry.mark) return false;
    const text = plainTextIn(entry);
    return patterns.every((pattern) => pattern.test(text));
  };
}
