import { isKeptFromSpectators, type FeedEntry } from '@open-stakes/rules';
import type { Room } from '../../room/room.svelte.ts';

/** Entries that were fetched, with the edits, stars and marks that the feed has had since. */
export function upToDate(entries: readonly FeedEntry[], { feed }: Room): FeedEntry[] {
  const live = new Map(feed.map((entry) => [entry.id, entry]));
  return entries.map((fetched) => {
    const entry = live.get(fetched.id) ?? fetched;
    // The feed has the title that a scene began with, and a search gives its last.
    if (entry.body.kind !== 'scene.started' || fetched.body.kind !== 'scene.started') return entry;
    return { ...entry, body: { ...entry.body, title: fetched.body.title } };
  });
}

export function isKeptBack({ body }: FeedEntry, { actor, view }: Room): boolean {
  return actor === null && isKeptFromSpectators(body, view.access);
}
