import {
  isKeptFromSpectators,
  isSuperseded,
  type FeedEntry,
  type RoomView,
} from '@open-stakes/rules';

export function isForTheAudience({ access }: RoomView, entry: FeedEntry): boolean {
  const { body } = entry;
  if (body.kind === 'talk.removed' || isSuperseded(entry)) return false;
  return !isKeptFromSpectators(body, access);
}

export function isCancelled({ mark }: FeedEntry): boolean {
  return mark === 'undone' || mark === 'struck';
}
