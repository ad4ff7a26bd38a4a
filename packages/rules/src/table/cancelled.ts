import { creditGm } from '../core/actor.ts';
import type { FeedEntry } from './feed.ts';

/** Gives null for a pass that gave way to an assist, which nobody took back. */
function whoTookBack(turn: FeedEntry, character: string, entries: readonly FeedEntry[]) {
  const later = entries.slice(entries.findIndex(({ id }) => id === turn.id) + 1);
  for (const { body, by, mark } of later) {
    const replaces = body.kind === 'pips.taken-back' || body.kind === 'pips.assisted';
    if (!replaces || body.who.id !== character || mark === 'undone') continue;
    if (body.kind === 'pips.assisted') return null;
    return body.who.byGm ? creditGm(by).object : body.who.name;
  }
  return null;
}

/** Whether an entry tells a debt in stock words that someone has since replaced with their own. */
export function isSuperseded({ body, mark }: FeedEntry): boolean {
  const isDebt = body.kind === 'tic.consequence' || body.kind === 'ledger.added';
  return mark === 'struck' && isDebt && body.fact !== undefined;
}

/** A few words on why an entry no longer counts, or null if it does. `entries` are those around it. */
export function cancelledAs(entry: FeedEntry, entries: readonly FeedEntry[]): string | null {
  const { body, mark, receipt } = entry;
  if (mark === 'undone') return receipt ? 'Voided' : 'Undone';
  if (mark !== 'struck') return null;

  switch (body.kind) {
    case 'pips.assisted':
      return 'Pip returned';
    case 'pips.acted':
    case 'pips.passed':
    case 'pips.skipped': {
      const who = whoTookBack(entry, body.who.id, entries);
      return who ? `Taken back by ${who}` : 'Replaced';
    }
    default:
      return 'Replaced';
  }
}
