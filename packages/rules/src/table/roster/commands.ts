import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { sameValue } from '../../core/edits.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { ticFacts } from '../../games/tic/facts.ts';
import { npcInput, presentNpcs, redrawCard, takeOffStage } from '../../games/tic/npcs.ts';
import { place, whyNotSave } from '../prep/shelves.ts';
import { gameCommand } from '../scope.ts';
import type { RoomView } from '../view.ts';
import { cardOf, npcPlan, planOnCard } from './plans.ts';
import { enrol, isInRoster, namesakes, NOT_IN_ROSTER, storedPlanOf } from './roster.ts';
import { announce, isOnStage, putInlineOnStage, putOnStage } from './staging.ts';

function whenStageFull({ game, limits }: RoomView): Refusal | null {
  return whenFull(presentNpcs(game.tic).length, limits.listItems, 'NPCs in a scene');
}

/** Only a change that the table can see is a step for Undo. */
const saveNpc = gameCommand({
  type: 'prep.saveNpc',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({ item: place.item, revision: place.revision, plan: npcPlan(fields) }),
  guard(view, { item, revision }) {
    // A full roster, or an undo after a deletion, can leave someone on stage who is not in it.
    const joins = item && isOnStage(view.game, item) && !isInRoster(must(view.gm).prep, item);
    return whyNotSave(view, 'npcs', joins ? {} : { item, revision });
  },
  apply({ game, table }, { item, plan }, context) {
    const npc = enrol(table.prep, plan, context, item);
    context.created(npc);
    const card = byId(game.tic.npcs, npc);
    const drawn = cardOf(npc, plan);
    if (!card?.present || sameValue(planOnCard(card), planOnCard(drawn))) return null;

    const { name } = card;
    if (plan.portrait) context.effect({ kind: 'reveal-image', image: plan.portrait });
    redrawCard(game.tic, card, drawn);
    return ticFacts.of('npc-change', { name });
  },
});

const enter = gameCommand({
  type: 'npc.enter',
  by: 'gm',
  input: () => ({ npc: id }),
  guard(view, { npc }) {
    if (isOnStage(view.game, npc)) return refuse('stale', 'They are already on stage.');
    return isInRoster(must(view.gm).prep, npc) ? whenStageFull(view) : NOT_IN_ROSTER;
  },
  reads: (_view, { npc }) => [npc],
  apply(room, { npc }, context) {
    const card = putOnStage(room, npc, storedPlanOf(npc, context), context);
    announce(room, card, context);
    return ticFacts.of('npc-entrance', { name: card.name });
  },
});

const addNpc = gameCommand({
  type: 'tic.addNpc',
  by: 'gm',
  input: npcInput,
  guard: whenStageFull,
  reads: ({ gm }, { name }) => namesakes(must(gm).prep, name),
  apply(room, input, context) {
    const card = putInlineOnStage(room, input, context);
    announce(room, card, context);
    context.created(card.id);
    return ticFacts.of('npc-entrance', { name: card.name });
  },
});

const leave = gameCommand({
  type: 'npc.leave',
  by: 'gm',
  whilePaused: true,
  input: () => ({ npc: id }),
  guard: ({ game }, { npc }) =>
    isOnStage(game, npc) ? null : refuse('stale', 'They are no longer on stage.'),
  apply({ game: { tic } }, { npc }, context) {
    const card = must(byId(tic.npcs, npc));
    takeOffStage(tic, card);
    context.post({ kind: 'npc.left', npc, name: card.name });
    return ticFacts.of('npc-exit', { name: card.name });
  },
});

export const rosterCommands = [saveNpc, enter, addNpc, leave] as const;
