// Which moments of a game session Previously on offers.
import { HIGHLIGHTS, type Highlight } from '../core/entry.ts';
import { writePrice } from '../games/pips/facts.ts';
import { tagOfDefeat, tellDefeat } from '../games/tic/defeats.ts';
import { rollAsRuled, rulingsByRoll } from '../games/tic/rolls/ruled.ts';
import { isShowable } from '../table/chronicle/previously.ts';
import { PREVIOUSLY_MOMENTS } from '../table/chronicle/showing.ts';
import { kindOf, type FeedEntry } from '../table/feed.ts';
import type { Access } from '../table/seats/seats.ts';
import { taleOf, withDebtsInPlace } from './chronicle.ts';

/** How many more moments a GM is offered, to add in place of those chosen. */
const SPARES = 18;

export type Reason = 'starred' | Highlight;
const REASONS: readonly Reason[] = ['starred', ...HIGHLIGHTS];

export function reasonFor({ body, stars }: FeedEntry): Reason | null {
  return stars ? 'starred' : kindOf(body).highlight(body);
}

/** Some entries, with each roll as the rulings among them have left it. */
export function asRuled(entries: readonly FeedEntry[]): FeedEntry[] {
  const rulings = rulingsByRoll(entries);
  return entries.map((entry) => {
    const { id, body } = entry;
    if (body.kind !== 'tic.roll' || !rulings.has(id)) return entry;
    return { ...entry, body: { ...body, ...rollAsRuled(body, rulings.get(id)) } };
  });
}

/** The defeat or the bargain that an entry brings about or lifts, named alike by both. */
function burdenIn(entry: FeedEntry): { name: string; ends: boolean } | null {
  const { body, scene } = entry;
  const isWaived = body.kind === 'pips.settled' && body.fate === 'waive';
  if (body.kind === 'pips.bargained' || isWaived) {
    return { name: `bargain ${debtOf(entry) ?? ''}`, ends: isWaived };
  }
  if (body.kind === 'cast.tagged') return { name: `${body.who.id} ${body.tag}`, ends: !body.on };
  if (body.kind === 'pips.danger' && body.change !== 'appears') {
    return { name: `${scene ?? ''} ${body.name}`, ends: body.change === 'returns' };
  }
  if (body.kind !== 'tic.defeat' && body.kind !== 'ruling.defeat-lifted') return null;
  const name = `${body.who.id} ${tagOfDefeat(body.defeat) ?? tellDefeat(body.defeat)}`;
  return { name, ends: body.kind === 'ruling.defeat-lifted' };
}

/**
 * A defeat that the GM has lifted never happened, and the lifting is no story. One that ended in
 * the story is remembered only if it was starred, and so is a bargain that was waived. Endings before
 * the order `from` have had their effect.
 */
function withoutReversed(candidates: readonly Candidate[], from: number): Candidate[] {
  const dropped = new Set<Candidate | undefined>();
  const standing = new Map<string, Candidate>();
  for (const candidate of candidates.toSorted((left, right) => left.order - right.order)) {
    const { entry, order } = candidate;
    const burden = entry.mark ? null : burdenIn(entry);
    if (burden?.ends === false) standing.set(burden.name, candidate);
    if (!burden?.ends || order < from) continue;
    const dealt = standing.get(burden.name);
    if (entry.body.kind === 'ruling.defeat-lifted') dropped.add(dealt).add(candidate);
    else if (!dealt?.entry.stars) dropped.add(dealt);
  }
  return candidates.filter((candidate) => !dropped.has(candidate));
}

/** Release 1 gave a bargain's entries no id, so there it goes by its debtor and its price. */
function debtOf({ body }: FeedEntry): string | undefined {
  if (body.kind === 'pips.bargained') {
    return body.bargain ?? `${body.who.id} ${writePrice(body.price).text}`;
  }
  if (body.kind === 'pips.settled') return body.bargain ?? `${body.who?.id ?? ''} ${body.text}`;
  return 'item' in body ? body.item : undefined;
}

/** One debt takes one moment, however often it came up, unless people starred more. */
function isRepeat({ entry }: Candidate, place: number, all: readonly Candidate[]): boolean {
  const debt = debtOf(entry);
  if (debt === undefined || entry.stars) return false;
  return all.slice(0, place).some((other) => debtOf(other.entry) === debt);
}

export interface Candidate {
  entry: FeedEntry;
  /** Its place in the game session, which is the order in which the moments are played. */
  order: number;
}

function rankOf(entry: FeedEntry): number {
  const reason = reasonFor(entry);
  return reason ? REASONS.indexOf(reason) : REASONS.length;
}

/** By reason, then by the number of stars, and then the later first. */
function byWeight(left: Candidate, right: Candidate): number {
  const starsOf = ({ entry }: Candidate) => entry.stars?.length ?? 0;
  return (
    rankOf(left.entry) - rankOf(right.entry) ||
    starsOf(right) - starsOf(left) ||
    right.order - left.order
  );
}

/** Reads what spectators may read of a game session, and holds only a few entries at a time. */
export async function pickMoments(
  feed: AsyncIterable<readonly FeedEntry[]> | Iterable<readonly FeedEntry[]>,
  access: Access,
): Promise<{ chosen: Candidate[]; spares: Candidate[] }> {
  let best: Candidate[] = [];
  let order = 0;
  for await (const slice of feed) {
    // A ruling can come in a later slice than its roll.
    const orders = [...best.map((kept) => kept.order), ...slice.map(() => order++)];
    const ruled = asRuled([...best.map(({ entry }) => entry), ...withDebtsInPlace(slice)]);
    const candidates = ruled.map((entry, index) => ({ entry, order: orders[index] ?? 0 }));
    best = withoutReversed(candidates, order - slice.length)
      .filter(({ entry }) => isShowable(entry, access) && taleOf(entry) !== null)
      .sort(byWeight)
      .slice(0, PREVIOUSLY_MOMENTS + SPARES);
  }

  const worthy = best.filter(
    (each, place) => reasonFor(each.entry) && !isRepeat(each, place, best),
  );
  const chosen = worthy.slice(0, PREVIOUSLY_MOMENTS);
  const spares = best.filter((each) => !chosen.includes(each));
  return { chosen: chosen.sort((left, right) => left.order - right.order), spares };
}
