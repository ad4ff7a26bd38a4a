// What a roll, an action or a bargain was for, and what came of it. As with a message, these words
// are written on the stored entry, so they can change at any time and undo leaves them alone.
import * as z from 'zod/mini';
import type { Actor } from '../core/actor.ts';
import type { Mention } from '../core/cast.ts';
import { replaces, sameValue, whenUnseen } from '../core/edits.ts';
import { id } from '../core/fields.ts';
import { byId } from '../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../core/refusal.ts';
import { writePrice } from '../games/pips/facts.ts';
import { pipHandOf } from '../games/pips/hands.ts';
import type { BargainPrice } from '../games/pips/state.ts';
import { pipRoundOf } from '../games/pips/turns.ts';
import { noteErasure } from './erasure.ts';
import type { EntryBody, FeedEntry } from './feed.ts';
import { tableCommand } from './scope.ts';
import type { RoomState } from './state.ts';

export interface Purpose {
  /** Whose deed it was. Null for the GM's own words, and for a yes to nobody in particular. */
  who: Mention | null;
  /** For a bargain, its price. */
  intent: string;
  result: string;
}

interface Rewording {
  intent?: string | undefined;
  result?: string | undefined;
}

/** Null for an entry of a kind that has no such words. */
export function purposeOf(body: EntryBody): Purpose | null {
  const result = 'result' in body ? (body.result ?? '') : '';
  switch (body.kind) {
    case 'tic.roll':
    case 'tic.yes':
    case 'proposal.unrolled':
    case 'proposal.not-now':
      return { who: body.who ?? null, intent: body.intent ?? '', result };
    case 'pips.acted':
      return { who: body.who, intent: body.text, result };
    case 'pips.offered':
    case 'pips.bargained':
      return { who: body.who, intent: body.price.text, result };
    case 'pips.threatened':
      return { who: null, intent: body.text, result };
    case 'tic.asked':
    case 'tic.stakes':
    case 'tic.amended':
      return { who: null, intent: body.reason, result: body.fumble };
    default:
      return null;
  }
}

function reworded(body: EntryBody, { intent, result }: Purpose): EntryBody {
  switch (body.kind) {
    case 'tic.roll':
    case 'tic.yes':
      return { ...body, intent, result };
    case 'proposal.unrolled':
    case 'proposal.not-now':
      return { ...body, intent };
    case 'pips.acted':
      return { ...body, text: intent, result };
    case 'pips.offered':
      return { ...body, price: { ...body.price, text: intent } };
    case 'pips.bargained':
      return { ...body, price: { ...body.price, text: intent }, result };
    case 'pips.threatened':
      return { ...body, text: intent };
    case 'tic.asked':
    case 'tic.stakes':
    case 'tic.amended':
      return { ...body, reason: intent, fumble: result };
    default:
      return body;
  }
}

const DEEDS: readonly EntryBody['kind'][] = ['tic.roll', 'tic.yes', 'pips.acted', 'pips.bargained'];

/** The words of anything else, such as an offer, a threat or a call, can only be erased. */
export function isDeed({ body }: FeedEntry): boolean {
  return DEEDS.includes(body.kind);
}

export function whyNotDescribe(entry: FeedEntry, words: Rewording, actor: Actor): Refusal | null {
  const purpose = purposeOf(entry.body);
  if (!purpose) {
    return refuse('invalid', 'Only a roll, a yes, an action or a bargain takes these words.');
  }
  if (!isDeed(entry) && (words.intent || words.result)) {
    return refuse('invalid', 'Those words can only be erased.');
  }
  if (actor.role === 'gm') return null;
  if (words.result !== undefined) return refuse('forbidden', 'Only the GM says what came of it.');
  if (purpose.who && purpose.who.id === actor.character) return null;
  return refuse('forbidden', 'Only its player or the GM can say what that was for.');
}

function repriceDebt({ ledger }: RoomState['game'], id: string, was: BargainPrice, text: string) {
  const owed = byId(ledger, id);
  // Words that someone has since written in the ledger itself are theirs.
  if (owed?.text !== writePrice(was).text) return;
  delete owed.fact;
  Object.assign(owed, writePrice({ ...was, text }));
}

/** The table holds its own copy of this round's actions, and of prices that are offered or owed. */
function rewordCopies(game: RoomState['game'], { id, body }: FeedEntry, intent: string): void {
  if (body.kind === 'pips.acted') {
    const turn = byId(pipRoundOf(game)?.turns ?? [], id);
    if (turn) turn.text = intent;
  } else if (body.kind === 'pips.offered') {
    const offer = pipHandOf(game, body.who.id)?.offer;
    if (offer?.price.text === body.price.text) offer.price.text = intent;
  } else if (body.kind === 'pips.bargained' && body.bargain) {
    repriceDebt(game, body.bargain, body.price, intent);
  } else if (body.kind === 'pips.threatened') {
    const threat = byId(pipRoundOf(game)?.threats ?? [], id);
    if (threat) threat.text = intent;
  }
}

/** An open call holds the words that it was announced with. */
function rewordCalls({ tic }: RoomState['game'], was: Purpose, now: Purpose): void {
  for (const call of tic.calls) {
    if (call.reason === was.intent) call.reason = now.intent;
    if (call.fumble === was.result) call.fumble = now.result;
  }
}

function doersOf(body: EntryBody): string[] {
  const helpers = body.kind === 'tic.roll' ? body.helpers : [];
  return [purposeOf(body)?.who, ...helpers].flatMap((who) => who?.id ?? []);
}

export const describe = tableCommand({
  type: 'feed.describe',
  by: 'seat',
  input: (fields) => ({
    entry: id,
    intent: z.optional(fields.optionalText.def.innerType),
    result: z.optional(fields.optionalText.def.innerType),
    replaces,
  }),
  apply({ game, table }, input, context) {
    if (!context.namedEntry) throw new RefusalError(refuse('stale', 'That is not in the feed.'));
    const { audience, entry } = context.namedEntry;
    const was = { who: null, intent: '', result: '', ...purposeOf(entry.body) };
    const refusal = whyNotDescribe(entry, input, context.actor) ?? whenUnseen(was, input);
    if (refusal) throw new RefusalError(refusal);

    const { intent = was.intent, result = was.result } = input;
    const now = { ...was, intent, result };
    if (sameValue(now, was)) return;
    if (intent !== was.intent) rewordCopies(game, entry, intent);
    if ('callKind' in entry.body) rewordCalls(game, was, now);
    if (was.intent !== '' && intent === '') noteErasure(table, doersOf(entry.body));
    const edited = { ...entry, body: reworded(entry.body, now), editedAt: context.now };
    context.effect({ kind: 'edit', audience, entry: edited });
  },
});
