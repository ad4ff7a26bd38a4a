import { id } from '../../core/fields.ts';
import { endCallingIn, type LedgerItem } from '../../core/ledger.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { strikeFromLedger } from '../../games/tic/defeats.ts';
import { tableFacts } from '../facts.ts';
import type { CastScene } from '../roster/scene-cast.ts';
import { npcsReadBy } from '../roster/staging.ts';
import { gameCommand } from '../scope.ts';
import type { RoomView } from '../view.ts';
import { debtOf } from './entries.ts';
import { addItem, ALREADY_SETTLED, editItem } from './writing.ts';

/** What ties the NPCs of a prepared scene to the cast, those who will wait off stage included. */
export function debtsAwaitingIn({ game, gm }: RoomView, scene: CastScene): LedgerItem[] {
  const npcs = gm ? npcsReadBy(gm.prep, scene) : [];
  return game.ledger.filter(({ npc }) => npc && npcs.includes(npc.id));
}

/** Makes an item the moment on every screen. */
const callIn = gameCommand({
  type: 'ledger.callIn',
  by: 'gm',
  input: () => ({ item: id }),
  guard({ game }, input) {
    const item = byId(game.ledger, input.item);
    if (!item) return ALREADY_SETTLED;
    if (item.calledIn) return refuse('stale', 'That has already been called in.');
    if (game.tic.calls.length === 0) return null;
    return refuse('not-now', 'A call is still open. Let it be rolled, or withdraw it.');
  },
  apply({ game }, input, context) {
    const item = must(byId(game.ledger, input.item));
    endCallingIn(game);
    item.calledIn = true;
    // An edit must no longer repost the item's making, which would then follow its calling in.
    delete item.toldIn;
    game.tic.spotlight = null;
    context.post({ kind: 'debt.called-in', ...debtOf(game, item) });
    return tableFacts.of('ledger-calling');
  },
});

const leaveStanding = gameCommand({
  type: 'ledger.leaveStanding',
  by: 'gm',
  whilePaused: true,
  input: () => ({ item: id }),
  guard({ game }, input) {
    const item = byId(game.ledger, input.item);
    if (!item) return ALREADY_SETTLED;
    return item.calledIn ? null : refuse('stale', 'That is not being called in.');
  },
  apply({ game }, input, context) {
    endCallingIn(game);
    context.post({
      kind: 'debt.left-standing',
      ...debtOf(game, must(byId(game.ledger, input.item))),
    });
    return tableFacts.of('ledger-leaving');
  },
});

const settleItem = gameCommand({
  type: 'ledger.settle',
  by: 'gm',
  whilePaused: true,
  input: () => ({ item: id }),
  guard: ({ game }, { item }) => (byId(game.ledger, item) ? null : ALREADY_SETTLED),
  apply({ game }, input, context) {
    const item = must(byId(game.ledger, input.item));
    const { calledIn } = item;
    context.post({ kind: 'ledger.settled', ...debtOf(game, item), ...(calledIn && { calledIn }) });
    strikeFromLedger(game, input.item);
    return tableFacts.of('ledger-settling');
  },
});

export const ledgerCommands = [addItem, editItem, callIn, leaveStanding, settleItem] as const;
