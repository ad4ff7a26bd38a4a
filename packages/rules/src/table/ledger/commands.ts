import * as z from 'zod/mini';
import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { LEDGER_KINDS } from '../../core/ledger.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { record, strikeFromLedger, whyNotRecord } from '../../games/tic/ledger.ts';
import { gameCommand } from '../scope.ts';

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
    whyNotRecord(view),
  apply({ game }, item, context) {
    context.created(record(game, item, context));
    const name = byId(game.characters, item.character)?.name ?? null;
    context.post({ kind: 'ledger.added', itemKind: item.kind, name, text: item.text });
    return 'the addition to the ledger';
  },
});

const settleItem = gameCommand({
  type: 'ledger.settle',
  by: 'gm',
  input: () => ({ item: id }),
  guard: ({ game }, { item }) =>
    byId(game.ledger, item) ? null : refuse('stale', 'That is already settled.'),
  apply({ game }, input, context) {
    const { kind, character, text } = must(byId(game.ledger, input.item));
    strikeFromLedger(game, input.item);
    const name = byId(game.characters, character)?.name ?? null;
    context.post({ kind: 'ledger.settled', itemKind: kind, name, text });
    return 'the settling of a ledger item';
  },
});

export const ledgerCommands = [addItem, settleItem] as const;
