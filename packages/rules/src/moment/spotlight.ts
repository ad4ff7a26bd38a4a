import { byId } from '../core/lists.ts';
import { isPlay, traitsOf, type FeedEntry } from '../table/feed.ts';
import type { Handout } from '../table/prep/handouts.ts';
import type { RoomState } from '../table/state.ts';
import type { RoomView } from '../table/view.ts';

export interface SpotlightShown extends Handout {
  /** The id of the spotlight, or of the entry when it is for some players only. */
  id: string;
  /** The names of those players. */
  to: string[] | null;
}

/** Talk goes on under a spotlight. Dice, a turn, a new scene and an undo end it. */
function endsSpotlight(entry: FeedEntry): boolean {
  return isPlay(entry) || traitsOf(entry.body).corrects !== undefined;
}

/** After a command: the spotlight gives way to play, and goes with the handout that it shows. */
export function keepSpotlightTrue(
  { game, table }: RoomState,
  posted: readonly { entry: FeedEntry }[],
  declared: boolean,
): void {
  const handout = table.spotlight?.handout;
  const isGone = handout ? !byId(game.props.handouts, handout) : false;
  const playGoesOn = declared || posted.some(({ entry }) => endsSpotlight(entry));
  if (isGone || playGoesOn) table.spotlight = null;
}

function forEveryone({ spotlight, game }: RoomView): SpotlightShown[] {
  if (!spotlight) return [];
  const bare = { title: '', text: '', picture: spotlight.picture };
  const { title, text, picture } = byId(game.props.handouts, spotlight.handout) ?? bare;
  return [{ id: spotlight.id, title, text, picture, to: null }];
}

function forSome({ id, body }: FeedEntry): SpotlightShown[] {
  if (body.kind !== 'prep.handout' || !body.spotlit || !body.to) return [];
  const { title, text, picture, to } = body;
  return [{ id, title, text, picture, to: to.map(({ name }) => name) }];
}

/** The latest thing that is held up for this reader, who may have put some aside. */
export function spotlightAmong(
  view: RoomView,
  entries: readonly FeedEntry[],
  putAside: readonly string[],
): SpotlightShown | null {
  const recent = entries.slice(entries.findLastIndex(endsSpotlight) + 1);
  const since = recent.filter(({ at }) => at >= view.stageTakenAt);
  const held = [...forEveryone(view), ...since.flatMap(forSome)];
  return held.findLast(({ id }) => !putAside.includes(id)) ?? null;
}
