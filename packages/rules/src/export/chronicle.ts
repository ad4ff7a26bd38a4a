// The story as the chronicle, the recap and Previously on all tell it.
import type { Telling, Words } from '../core/entry.ts';
import { must } from '../core/lists.ts';
import { withCapitalArticle } from '../core/phrases.ts';
import { kindOf, tellingOf, tidyHeadline, traitsOf, type FeedEntry } from '../table/feed.ts';

export const UNTITLED_SCENE = 'Untitled scene';

/** What was taken back never happened, and seats and safety tools are the table's own business. */
export function isChronicled({ body, mark }: FeedEntry): boolean {
  return !mark && traitsOf(body).role !== 'notice';
}

/** A sentence can end in someone's own words, with their own stop, script or web address. */
function asSentence(told: string): string {
  const sentence = withCapitalArticle(told);
  return /(?:^|\s)[^\s/]*\p{Script=Latin}$/u.test(sentence) ? `${sentence}.` : sentence;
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
  return told && tidyHeadline(body, told, asSentence);
}

export function sceneHeadingOf(scene: string | null, title: string | undefined): string {
  return scene === null ? 'Between scenes' : title || UNTITLED_SCENE;
}

/**
 * A debt that gets its words later is struck and told anew. This moves the new telling back to where
 * the debt was made, if that is among the entries.
 */
export function withDebtsInPlace(entries: readonly FeedEntry[]): FeedEntry[] {
  const placed = [...entries];
  const made = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const { body, mark } = entry;
    if (!('item' in body) || body.item === undefined) continue;
    const place = made.get(body.item);
    if (place === undefined) {
      if (mark === 'struck') made.set(body.item, index);
    } else if (body.kind === 'ledger.added' && !mark) {
      placed[index] = must(placed[place]);
      placed[place] = entry;
    }
  }
  return placed;
}

/** Whether the telling of an entry is left to the next that is told: both are ticks of one clock. */
export function runsInto({ body, stars }: FeedEntry, { body: next }: FeedEntry): boolean {
  if (stars || body.kind !== 'prep.clock' || next.kind !== 'prep.clock') return false;
  const isSameClock = body.name === next.name && body.segments === next.segments;
  const areTicks = body.change === 'advanced' && next.change === 'advanced';
  return isSameClock && areTicks && next.filled > body.filled;
}

/** Those of an episode's entries that are not folded away. `wanted` never is. */
export function toldAmong(entries: readonly FeedEntry[], wanted?: string): FeedEntry[] {
  const told = entries.filter((entry) => entry.id === wanted || taleOf(entry));
  return told.filter((entry, place) => {
    const next = told[place + 1];
    return entry.id === wanted || !next || !runsInto(entry, next);
  });
}

/** A scene is headed where it opens, even if nothing is told of it. Elsewhere that takes a tale. */
export function opensScene({ body }: FeedEntry): boolean {
  return body.kind === 'scene.started';
}

/** A stretch of one scene, or of free play. Its id is that of its first entry. */
export interface Episode {
  id: string;
  scene: string | null;
  entries: FeedEntry[];
}

/**
 * The story in some entries, by scene. A stretch in which nothing is told is left out. `wanted` is
 * an entry to keep whatever it is, such as one that was searched for.
 */
export function episodesOf(entries: readonly FeedEntry[], wanted?: string): Episode[] {
  const episodes: Episode[] = [];
  const isKept = (entry: FeedEntry) => isChronicled(entry) || entry.id === wanted;
  for (const entry of withDebtsInPlace(entries).filter(isKept)) {
    const { id, scene } = entry;
    const last = episodes.at(-1);
    if (last?.scene === scene) last.entries.push(entry);
    else episodes.push({ id, scene, entries: [entry] });
  }
  const isShown = (entry: FeedEntry) =>
    entry.id === wanted || opensScene(entry) || taleOf(entry) !== null;
  return episodes.filter((episode) => episode.entries.some(isShown));
}
