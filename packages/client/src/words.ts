import { entryBody, wordsFor as knownWords, type FeedEntry, type Words } from '@open-stakes/rules';

/** An entry in plain words. A bot can outlive its server's version, so it may be of a newer kind. */
export function wordsFor(entry: FeedEntry): Words {
  if (entryBody.safeParse(entry.body).success) return knownWords(entry);
  return { headline: `Something happened that takes a newer client to tell (${entry.body.kind})` };
}
