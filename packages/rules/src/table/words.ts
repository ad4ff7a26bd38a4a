// Kept apart from the feed, so that a page can draw entries before it has the Markdown parser.
import type { Words } from '../core/entry.ts';
import { plainText } from '../core/markup/plain.ts';
import { tellEntry, type FeedEntry } from './feed.ts';

/** An entry in plain words, for captions, announcements and bots. Spoilers are left out. */
export function wordsFor(entry: FeedEntry): Words {
  return tellEntry(entry, plainText);
}
