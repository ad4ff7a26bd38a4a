import * as z from 'zod/mini';
import type { Actor } from '../../core/actor.ts';
import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { whenLedgerFull } from '../../core/ledger.ts';
import { must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { oweBargain } from './debts.ts';
import { pipsByBargaining, totalPips } from './dice.ts';
import { pipsFacts } from './facts.ts';
import { whyNotChoosing, whyNotScene } from './guards.ts';
import { pipHandOf } from './hands.ts';
import { mentionCharacter } from './mentions.ts';
import { dealPips } from './opening.ts';
import { pipsCommand, type PipsGame } from './scope.ts';
import type { BargainOffer, PipHand } from './state.ts';

function sideOf(actor: Actor, character: string): BargainOffer['by'] {
  return actor.character === character ? 'player' : 'gm';
}

function handOffering(game: PipsGame, offer: string): PipHand | undefined {
  return game.pips.scene?.hands.find((hand) => hand.offer?.id === offer);
}

function whyNotAnswer(game: PipsGame, offer: string, actor: Actor): Refusal | null {
  const hand = handOffering(game, offer);
  if (!hand) return refuse('stale', 'That offer has changed or been withdrawn.');
  return whyNotPlay(game.characters, hand.character, actor);
}

/** From a player this is an offer. From the GM it is a counter, or a spoken offer written down. */
export const offer = pipsCommand({
  type: 'pips.offer',
  by: 'seat',
  input: (fields) => ({
    scene: id,
    character: id,
    text: fields.optionalText,
    stepDown: z._default(z.nullable(z.string()), null),
  }),
  guard: ({ game }, { scene, character }, actor) =>
    whyNotScene(game, scene) ??
    whyNotPlay(game.characters, character, actor) ??
    whyNotChoosing(game, character),
  apply({ game }, { character, text, stepDown }, context) {
    const hand = must(pipHandOf(game, character));
    const by = sideOf(context.actor, character);
    const counter = hand.offer !== null && hand.offer.by !== by;
    const price = { text, stepDown };
    hand.offer = { id: context.newId('o'), by, price };
    hand.declined = false;

    const who = mentionCharacter(game, character);
    const actions = totalPips(hand.roll.white);
    context.post({ kind: 'pips.offered', who, by, counter, price, actions });
    return pipsFacts.of(`${by}-offer`, { name: who.name });
  },
});

/** Each side accepts the other's offer. A GM may also agree for an absent player, in full view. */
export const accept = pipsCommand({
  type: 'pips.accept',
  by: 'seat',
  input: () => ({ offer: id }),
  guard(view, input, actor) {
    const { game } = view;
    const barred = whyNotAnswer(game, input.offer, actor);
    if (barred) return barred;
    const hand = must(handOffering(game, input.offer));
    if (hand.offer?.by === 'player' && actor.role !== 'gm') {
      return refuse('forbidden', 'Only the GM can accept your offer.');
    }
    return whyNotChoosing(game, hand.character) ?? whenLedgerFull(view);
  },
  apply(room, input, context) {
    const { game } = room;
    const hand = must(handOffering(game, input.offer));
    const { by, price } = must(hand.offer);
    const pips = pipsByBargaining(hand.roll);
    dealPips(game, hand, pips);
    const bargain = oweBargain(game, hand.character, price, context);
    context.created(bargain);

    const who = mentionCharacter(game, hand.character, by === 'gm' ? context.actor : undefined);
    context.post({ kind: 'pips.bargained', who, price, pips, bargain });
    return pipsFacts.of('bargain', { name: who.name });
  },
});

/** Turns down the other side's offer, or withdraws one's own. */
export const decline = pipsCommand({
  type: 'pips.decline',
  by: 'seat',
  input: () => ({ offer: id }),
  guard: ({ game }, input, actor) => whyNotAnswer(game, input.offer, actor),
  apply({ game }, input, context) {
    const hand = must(handOffering(game, input.offer));
    const by = sideOf(context.actor, hand.character);
    const withdrawn = must(hand.offer).by === by;
    hand.offer = null;
    hand.declined = by === 'gm' && !withdrawn;

    const who = mentionCharacter(game, hand.character);
    context.post({ kind: 'pips.declined', who, by, withdrawn });
    return pipsFacts.of('haggling-end', { name: who.name });
  },
});
