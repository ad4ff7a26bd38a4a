import { isSuperseded, isTableTalk, type FeedEntry, type RoomView } from '@open-stakes/rules';

/** Table talk that was public when it was said is hidden too, once the GM keeps it off the show. */
export function isForTheAudience({ access }: RoomView, entry: FeedEntry): boolean {
  const { body } = entry;
  if (body.kind === 'talk.removed' || isSuperseded(entry)) return false;
  return access.spectatorsSeeTableTalk || !isTableTalk(body);
}

export function isCancelled({ mark }: FeedEntry): boolean {
  return mark === 'undone' || mark === 'struck';
}
