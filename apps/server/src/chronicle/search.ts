import { SEARCH_PAGE_SIZE, type SearchPage, type SearchQuery } from '@open-stakes/protocol';
import { holdingAll, searchWords, type FeedEntry, type Reader } from '@open-stakes/rules';
import { problemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import { rulingsOn } from './rulings.ts';
import { titleOfScene } from './scenes.ts';
import { shownTo } from './shown.ts';

/** A scene's opening is stored with the title that it began with. */
async function underLastTitle(store: Archive, room: Room, entry: FeedEntry): Promise<FeedEntry> {
  const { body, scene, mark } = entry;
  if (body.kind !== 'scene.started' || scene === null || mark) return entry;
  return { ...entry, body: { ...body, title: await titleOfScene(store, room, scene) } };
}

/** The newest entries that hold every word asked for. It gives up once `signal` is aborted. */
export async function search(
  store: Archive,
  room: Room,
  { q = '', before, ...query }: SearchQuery & { reader: Reader; signal: AbortSignal },
): Promise<SearchPage> {
  const words = searchWords(q);
  const starred = query.starred !== undefined;
  if (words.length === 0 && !starred) throw problemError('invalid', 'Give a word to search for.');

  const holdsWords = holdingAll(words);
  const request = { reader: query.reader, upToSeq: room.seq, before, words, starred };
  const entries: FeedEntry[] = [];
  const rulings: FeedEntry[] = [];
  for await (const slice of shownTo(query.reader, room, store.sift(room.id, request))) {
    if (query.signal.aborted) break;
    for (const stored of slice) {
      const entry = await underLastTitle(store, room, stored);
      if (!holdsWords(entry)) continue;
      if (entries.length === SEARCH_PAGE_SIZE) return { entries, more: true, rulings };
      entries.push(entry);
      rulings.push(...(await rulingsOn(store, room, entry)));
    }
  }
  return { entries, more: false, rulings };
}
