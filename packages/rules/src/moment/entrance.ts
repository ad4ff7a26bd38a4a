import { byId } from '../core/lists.ts';
import { traitsOf, type FeedEntry } from '../table/feed.ts';
import type { RoomView } from '../table/view.ts';

export interface EntranceShown {
  /** The id of its entry. */
  id: string;
  name: string;
  portrait: string | null;
  line: string;
}

/** Talk and notices leave an entrance on the stage, so that the newcomer can be spoken to. */
function movesOn({ body, mark }: FeedEntry): boolean {
  const { role, spoken } = traitsOf(body);
  return mark === undefined && role !== 'notice' && !spoken;
}

/** The NPC who has just entered, until play moves on. The table shows their card as it now is. */
export function entranceAmong(
  entries: readonly FeedEntry[],
  view: RoomView | null,
): EntranceShown | null {
  const entry = entries.findLast(movesOn);
  if (entry?.body.kind !== 'tic.npc-entered') return null;
  const { npc } = entry.body;
  const later = entries.slice(entries.indexOf(entry));
  // Their own words bring their face and name with them.
  if (later.some(({ body }) => body.kind === 'talk.speech' && body.speaker.id === npc)) return null;
  const card = view && byId(view.game.tic.npcs, npc ?? null);
  if (view && !card?.present) return null;
  const { name, portrait = null, line = '' } = card ?? entry.body;
  return { id: entry.id, name, portrait, line };
}
