// A threat's consequences are the GM's own acts, so changing its mark takes none of them back.
import { byId } from '../core/lists.ts';
import type { Choice } from '../games/tic/choices.ts';
import type { Tag } from '../core/cast.ts';
import type { EntryBody, FeedEntry } from './feed.ts';
import { knownClocks } from './prep/clocks.ts';
import type { RoomView } from './view.ts';

type Reversal =
  | { type: 'tic.setDie'; character: string; choice: Choice; removeInjury: number }
  | { type: 'cast.tag'; character: string; tag: Tag; on: false }
  | { type: 'clock.set'; clock: string; filled: number }
  | { type: 'ledger.settle'; item: string };

export interface Aftermath {
  entry: FeedEntry;
  reversal: Reversal;
}

/** Null for an entry that is no consequence, or one that no longer stands. */
function reversalOf(view: RoomView, body: EntryBody, danger: string): Reversal | null {
  const { characters, ledger } = view.game;
  if (body.kind === 'tic.injured' && body.cause === danger) {
    const { who, choice } = body;
    const injuries = byId(characters, who.id)?.sheet.dice[choice].injuries ?? [];
    const removeInjury = injuries.findLastIndex(({ cause }) => cause === danger);
    return removeInjury < 0
      ? null
      : { type: 'tic.setDie', character: who.id, choice, removeInjury };
  }
  if (body.kind === 'cast.tagged' && body.on) {
    const { who, tag } = body;
    const stands = byId(characters, who.id)?.tags.includes(tag);
    return stands ? { type: 'cast.tag', character: who.id, tag, on: false } : null;
  }
  if (body.kind === 'prep.clock' && body.change === 'advanced') {
    const clock = knownClocks(view).find(({ name }) => name === body.name);
    return clock?.filled ? { type: 'clock.set', clock: clock.id, filled: clock.filled - 1 } : null;
  }
  const item = body.kind === 'ledger.added' ? byId(ledger, body.item) : undefined;
  return item?.kind === 'threat' ? { type: 'ledger.settle', item: item.id } : null;
}

/** The state cannot say which of a die's injuries or a clock's ticks has gone, but the feed can. */
function reverses(later: EntryBody, body: EntryBody): boolean {
  if (later.kind === 'tic.die-set' && body.kind === 'tic.injured') {
    return later.who.id === body.who.id && later.choice === body.choice;
  }
  if (later.kind !== 'prep.clock' || body.kind !== 'prep.clock') return false;
  return later.change === 'turned-back' && later.name === body.name;
}

/** What was done while one of this round's threats was marked as landing, and still stands. */
export function aftermathOf(
  view: RoomView,
  feed: readonly FeedEntry[],
  threat: { id: string; source?: string | undefined },
): Aftermath[] {
  const standing: Aftermath[] = [];
  /** The name of its danger, while it lands. */
  let landing: string | null = null;
  for (const entry of feed.slice(feed.findIndex(({ id }) => id === threat.id) + 1)) {
    const { body, mark } = entry;
    if (mark === 'undone') continue;
    if (body.kind === 'pips.threat-marked' && body.threat.source === threat.source) {
      landing = body.mark === 'lands' ? body.threat.danger : null;
    }
    const reversed = standing.findLastIndex((earlier) => reverses(body, earlier.entry.body));
    if (reversed >= 0) standing.splice(reversed, 1);
    const reversal = landing === null ? null : reversalOf(view, body, landing);
    // A ledger item that gets its words is struck and told again.
    const isToldAgain = standing.some(
      ({ entry: { body: told } }) => 'item' in told && 'item' in body && told.item === body.item,
    );
    if (reversal && !isToldAgain) standing.push({ entry, reversal });
  }
  return standing;
}
