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

/** A text without what a search ignores: its case, in any script, and the curl of apostrophes. */
function folded(text: string): string {
  // Lowering a Turkish İ leaves its dot as a character of its own.
  return text.toLowerCase().replaceAll('i\u0307', 'i').toUpperCase().replace(/[‘’]/g, "'");
}

/** A pattern for just this word, with any apostrophe. It is meant for the flags `iu`. */
export function patternOf(word: string): string {
  return word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/['‘’]/g, "['‘’]");
}

const MARKDOWN_SIGNS = /[*_~`\\[\]]/g;

/**
 * Words for a first sifting, which spares the cost of reading Markdown. Its signs are set apart,
 * so that whatever they turn out to mean, an entry's words hold those of a search that finds it.
 */
export function roughWords(text: string): string[] {
  const words = folded(text).replace(MARKDOWN_SIGNS, '').match(/\S+/g) ?? [];
  return [...new Set([...words, ...(text.match(MARKDOWN_SIGNS) ?? [])])];
}

function linesIn(told: Words | null): string[] {
  return told ? [told.headline, ...(told.details ?? [])] : [];
}

/** What was said or done in an entry, as the feed and the chronicle word it. */
function textIn(entry: FeedEntry, plain: Telling['plain']): string {
  return [...linesIn(tellEntry(entry, plain)), ...linesIn(taleOf(entry, plain))].join('\n');
}

export function roughWordsIn(entry: FeedEntry): string[] {
  return entry.mark ? [] : roughWords(textIn(entry, (text) => text));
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
  const wanted = words.map(folded);
  return (entry) => {
    if (entry.mark) return false;
    const text = folded(plainTextIn(entry));
    return wanted.every((word) => text.includes(word));
  };
}
