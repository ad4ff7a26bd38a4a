import * as z from 'zod/mini';
import type { Actor } from '../../core/actor.ts';
import { whyNotPlay } from '../../core/cast.ts';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id } from '../../core/fields.ts';
import { addToLedger, hereAndNow, LEDGER_KINDS, tieTo, whenLedgerFull } from '../../core/ledger.ts';
import type { LedgerItem, LedgerKind } from '../../core/ledger.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { stepDownOf } from '../../games/pips/debts.ts';
import { writePrice } from '../../games/pips/facts.ts';
import { tableFacts } from '../facts.ts';
import { gameCommand, type TableContext } from '../scope.ts';
import type { PublicGame } from '../state.ts';
import { debtOf } from './entries.ts';

export const ALREADY_SETTLED = refuse('stale', 'That is already settled.');

/** Threats and bargains hang over a character, so they are not that character's to write. */
export function ledgerKindsFor({ role }: Actor): readonly LedgerKind[] {
  if (role === 'gm') return LEDGER_KINDS;
  return LEDGER_KINDS.filter((kind) => kind !== 'threat' && kind !== 'bargain');
}

export function whyNotWriteInLedger(
  game: PublicGame,
  { kind, character }: Pick<LedgerItem, 'kind' | 'character'>,
  actor: Actor,
): Refusal | null {
  if (!ledgerKindsFor(actor).includes(kind)) {
    return refuse('forbidden', 'Only the GM can write a threat or a bargain in the ledger.');
  }
  if (character !== null) return whyNotPlay(game.characters, character, actor);
  if (actor.role === 'gm') return null;
  return refuse('forbidden', 'Only the GM can write an item that concerns everyone.');
}

/** The ledger is public. One refusal serves for an NPC who is off stage and one who does not exist. */
function whyNotTie({ tic }: PublicGame, npc: string | null | undefined): Refusal | null {
  if (!npc || byId(tic.npcs, npc)) return null;
  return refuse('stale', 'A ledger item can only be tied to an NPC whom the table has met.');
}

/** A bargain or a pending defeat, which the rules will make come true for its character. */
export function willLand({ tic }: PublicGame, { id, kind }: LedgerItem): boolean {
  return kind === 'bargain' || byId(tic.pendingDefeats, id) !== undefined;
}

/** What an edit can change. The text is what someone typed, without the product's own words. */
export function editableIn({ kind, character, text, fact, npc }: LedgerItem) {
  const typed = fact ? String(fact.values.text ?? '') : text;
  return { kind, character, text: typed, npc: npc?.id ?? null };
}

function tellAsNew(game: PublicGame, item: LedgerItem, context: TableContext): void {
  item.toldIn = context.post({ kind: 'ledger.added', ...debtOf(game, item) });
}

/** Words that come in the scene that made the item replace its entry, so the story tells it once. */
function tellAgain(game: PublicGame, item: LedgerItem, context: TableContext): void {
  const { session, scene } = hereAndNow(game);
  if (item.toldIn && item.made?.session === session && item.made.scene === scene) {
    context.strike(item.toldIn);
    tellAsNew(game, item, context);
  } else {
    delete item.toldIn;
    context.post({ kind: 'debt.reworded', ...debtOf(game, item) });
  }
}

function reword(game: PublicGame, item: LedgerItem, text: string): void {
  // A bargain goes on saying which die it will lower.
  const written = writePrice({ text, stepDown: stepDownOf(game, item.id) });
  delete item.fact;
  Object.assign(item, written);
}

export const addItem = gameCommand({
  type: 'ledger.add',
  by: 'seat',
  input: (fields) => ({
    kind: z._default(z.enum(LEDGER_KINDS), 'note'),
    character: z._default(z.nullable(id), null),
    text: fields.text,
    npc: z._default(z.nullable(id), null),
  }),
  guard: (view, item, actor) =>
    whyNotWriteInLedger(view.game, item, actor) ??
    whyNotTie(view.game, item.npc) ??
    whenLedgerFull(view),
  apply({ game }, { npc, ...item }, context) {
    const added = addToLedger(game, { ...item, ...tieTo(byId(game.tic.npcs, npc)) }, context);
    tellAsNew(game, must(byId(game.ledger, added)), context);
    context.created(added);
    return tableFacts.of('ledger-addition');
  },
});

/** Changes the fields that are given, and leaves the others. */
export const editItem = gameCommand({
  type: 'ledger.edit',
  by: 'seat',
  whilePaused: true,
  input: (fields) => ({
    item: id,
    kind: z.optional(z.enum(LEDGER_KINDS)),
    character: z.optional(z.nullable(id)),
    text: z.optional(fields.text),
    npc: z.optional(z.nullable(id)),
    replaces,
  }),
  guard({ game }, input, actor) {
    const item = byId(game.ledger, input.item);
    if (!item) return ALREADY_SETTLED;
    const was = editableIn(item);
    const { kind = was.kind, character = was.character, text = was.text, npc = was.npc } = input;
    const barred =
      whyNotWriteInLedger(game, item, actor) ??
      whyNotWriteInLedger(game, { kind, character }, actor) ??
      (npc === was.npc ? null : whyNotTie(game, npc)) ??
      whenUnseen(was, input);
    if (barred) return barred;

    const isRecast = kind !== was.kind || character !== was.character;
    if (isRecast && willLand(game, item)) {
      return refuse('not-now', 'A bargain or a pending defeat keeps its kind and its character.');
    }
    const isChanged = isRecast || text !== was.text || npc !== was.npc;
    return isChanged ? null : refuse('stale', 'The ledger already says that.');
  },
  apply({ game }, input, context) {
    const item = must(byId(game.ledger, input.item));
    const { kind = item.kind, character = item.character, text, npc } = input;
    Object.assign(item, { kind, character }, tieTo(byId(game.tic.npcs, npc)));
    if (npc === null) delete item.npc;
    if (text !== undefined) reword(game, item, text);
    tellAgain(game, item, context);
    return tableFacts.of('ledger-change');
  },
});
