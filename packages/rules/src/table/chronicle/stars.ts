import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { RefusalError, refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { traitsOf, type FeedEntry } from '../feed.ts';
import { tableCommand } from '../scope.ts';

const GONE = refuse('stale', 'That moment is not in the feed.');

/** A notice cannot be starred, so that nobody can single out a pause, a line or a veil. */
export function whyNotStar({ body, mark }: FeedEntry): Refusal | null {
  if (mark) return refuse('stale', 'That moment was taken back.');
  if (traitsOf(body).role !== 'notice') return null;
  return refuse('forbidden', 'Only a moment of the story can be starred.');
}

export function hasStarred({ stars = [] }: FeedEntry, seat: string | null): boolean {
  return stars.some((star) => star.seat === seat);
}

/** Stars are kept on the entry itself, so only those who may read it ever learn of them. */
export const star = tableCommand({
  type: 'feed.star',
  by: 'seat',
  input: () => ({ entry: id, starred: z._default(z.boolean(), true) }),
  apply(_room, { starred }, { namedEntry, actor, limits, effect }) {
    if (!namedEntry) throw new RefusalError(GONE);
    const { audience, entry } = namedEntry;
    if (hasStarred(entry, actor.seat) === starred) return;

    const { stars: given = [], ...unstarred } = entry;
    const refusal = whyNotStar(entry) ?? whenFull(given.length, limits.seats, 'stars on a moment');
    if (starred && refusal) throw new RefusalError(refusal);

    const stars = starred
      ? [...given, { seat: actor.seat, name: actor.name }]
      : given.filter(({ seat }) => seat !== actor.seat);
    effect({ kind: 'edit', audience, entry: stars.length > 0 ? { ...entry, stars } : unstarred });
  },
});
