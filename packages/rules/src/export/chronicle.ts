// The story as the chronicle, the recap and Previously on all tell it.
import type { Telling, Words } from '../core/entry.ts';
import { inOrder } from '../core/phrases.ts';
import { kindOf, tellingOf, traitsOf, type FeedEntry } from '../table/feed.ts';

export const UNTITLED_SCENE = 'Untitled scene';

/** What was taken back never happened, and seats and safety tools are the table's own business. */
export function isChronicled({ body, mark }: FeedEntry): boolean {
  return !mark && traitsOf(body).role !== 'notice';
}

/**
 * An entry as the story tells it, or null for one that is folded away or left out. A star brings
 * it out of the fold. `plain` is as for `tellEntry`.
 */
export function taleOf(entry: FeedEntry, plain?: Telling['plain']): Words | null {
  if (!isChronicled(entry)) return null;
  const { body, stars } = entry;
  const kind = kindOf(body);
  const telling = tellingOf(entry, plain);
  const told = kind.tale(body, telling) ?? (stars ? kind.words(body, telling) : null);
  if (!told || kind.traits.spoken) return told;
  return { ...told, headline: inOrder(told.headline) };
}

export function sceneHeadingOf(scene: string | null, title: string | undefined): string {
  return scene === null ? 'Between scenes' : title || UNTITLED_SCENE;
}

/** An entry that is told, or the run of those that are folded away between two such. */
export type Passage = { id: string } & ({ told: FeedEntry } | { folded: FeedEntry[] });

/** A stretch of one scene, or of free play. */
export interface Episode {
  id: string;
  scene: string | null;
  passages: Passage[];
}

/** `wanted` is an entry to keep even if the story leaves it out, such as one that was searched for. */
export function episodesOf(entries: readonly FeedEntry[], wanted?: string): Episode[] {
  const episodes: Episode[] = [];
  for (const entry of entries.filter((each) => isChronicled(each) || each.id === wanted)) {
    const { id, scene } = entry;
    let episode = episodes.at(-1);
    if (episode?.scene !== scene) {
      episode = { id, scene, passages: [] };
      episodes.push(episode);
    }

    const last = episode.passages.at(-1);
    if (taleOf(entry)) episode.passages.push({ id, told: entry });
    else if (last && 'folded' in last) last.folded.push(entry);
    else episode.passages.push({ id, folded: [entry] });
  }
  return episodes;
}
