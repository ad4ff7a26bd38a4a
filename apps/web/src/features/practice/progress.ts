import type { FeedEntry, RoomView } from '@open-stakes/rules';

export function hasPlayedTic({ game }: RoomView): boolean {
  return game.characters.some(({ sheet }) => sheet.hasRolled);
}

/** A round has been played once the GM has gone on from its Judgement. */
export function hasPlayedPips({ game }: RoomView, feed: readonly FeedEntry[]): boolean {
  if ((game.pips.scene?.round?.number ?? 0) > 1) return true;
  return feed.some(
    ({ body, mark, scene }) => body.kind === 'pips.judgement' && !mark && scene !== game.scene?.id,
  );
}
