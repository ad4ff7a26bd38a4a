import { rulingsByRoll, type FeedEntry, type Ruling } from '@open-stakes/rules';

const known = new WeakMap<readonly FeedEntry[], Map<string, Ruling[]>>();

/** Every card asks, so a feed is read once for all of them. */
export function rulingsIn(feed: readonly FeedEntry[]): Map<string, Ruling[]> {
  const rulings = known.get(feed) ?? rulingsByRoll(feed);
  known.set(feed, rulings);
  return rulings;
}
