import * as z from 'zod/mini';
import { whyNotPlay } from '../core/cast.ts';
import { story } from '../core/entry.ts';
import { fact, writtenIn } from '../core/facts.ts';
import { id } from '../core/fields.ts';
import { addToLedger, LEDGER_KINDS, whenLedgerFull, type LedgerKind } from '../core/ledger.ts';
import { byId, must } from '../core/lists.ts';
import { refuse } from '../core/refusal.ts';
import { strikeFromLedger } from '../games/tic/defeats.ts';
import { tableFacts } from './facts.ts';
import { gameCommand } from './scope.ts';

export const LEDGER_KIND_NAMES: Record<LedgerKind, string> = {
  promise: 'Promise',
  witness: 'Witness',
  'left-behind': 'Left behind',
  threat: 'Threat',
  bargain: 'Bargain',
  note: 'Note',
};

/** "Promise (Lucrezia): to come back by dawn". */
export function tellLedgerItem(kind: LedgerKind, name: string | null, text: string): string {
  return `${LEDGER_KIND_NAMES[kind]}${name === null ? '' : ` (${name})`}: ${text}`;
}

const quoted = {
  itemKind: z.enum(LEDGER_KINDS),
  name: z.nullable(z.string()),
  text: z.string(),
  fact: z.optional(fact),
};

export const ledgerEntries = [
  story('ledger.added', quoted, (item, { textOf }) =>
    tellLedgerItem(item.itemKind, item.name, textOf(item)),
  ),
  story(
    'ledger.settled',
    quoted,
    (item, { textOf }) => `Settled. ${tellLedgerItem(item.itemKind, item.name, textOf(item))}`,
  ),
];

const addItem = gameCommand({
  type: 'ledger.add',
  by: 'gm',
  input: (fields) => ({
    kind: z._default(z.enum(LEDGER_KINDS), 'note'),
    character: z._default(z.nullable(id), null),
    text: fields.text,
  }),
  guard: (view, { character }, actor) =>
    (character === null ? null : whyNotPlay(view.game.characters, character, actor)) ??
    whenLedgerFull(view),
  apply({ game }, item, context) {
    context.created(addToLedger(game, item, context));
    const name = byId(game.characters, item.character)?.name ?? null;
    context.post({ kind: 'ledger.added', itemKind: item.kind, name, text: item.text });
    return tableFacts.of('ledger-addition');
  },
});

const settleItem = gameCommand({
  type: 'ledger.settle',
  by: 'gm',
  whilePaused: true,
  input: () => ({ item: id }),
  guard: ({ game }, { item }) =>
    byId(game.ledger, item) ? null : refuse('stale', 'That is already settled.'),
  apply({ game }, input, context) {
    const item = must(byId(game.ledger, input.item));
    strikeFromLedger(game, input.item);
    const name = byId(game.characters, item.character)?.name ?? null;
    context.post({ kind: 'ledger.settled', itemKind: item.kind, name, ...writtenIn(item) });
    return tableFacts.of('ledger-settling');
  },
});

export const ledgerCommands = [addItem, settleItem] as const;
