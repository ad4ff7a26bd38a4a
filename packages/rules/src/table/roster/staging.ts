// How NPCs get from the roster to the stage. The engine carries what befalls them there back again.
import { byId } from '../../core/lists.ts';
import { sameName } from '../../core/phrases.ts';
import { uncover } from '../../games/pips/dangers.ts';
import { bringOn, presentNpcs, sendOff } from '../../games/tic/npcs.ts';
import type { StakesDice } from '../../games/tic/stakes.ts';
import type { Npc } from '../../games/tic/state.ts';
import type { PrepState } from '../prep/shelves.ts';
import type { TableContext } from '../scope.ts';
import type { PublicGame, RoomState } from '../state.ts';
import type { GmView } from '../view.ts';
import { blankNpc, cardOf, planOnCard, type NpcPlan } from './plans.ts';
import {
  castInRoster,
  enrol,
  findInRoster,
  hasSpace,
  namesakes,
  rosterOf,
  storedPlanOf,
} from './roster.ts';
import { inlineNpcs, npcsInOrder, type CastScene } from './scene-cast.ts';

type InlineNpc = StakesDice & { name: string };

export function isOnStage({ tic }: PublicGame, npc: string): boolean {
  return byId(tic.npcs, npc)?.present === true;
}

export function putOnStage(
  { game }: RoomState,
  npc: string,
  plan: NpcPlan,
  context: TableContext,
): Npc {
  if (plan.portrait) context.effect({ kind: 'reveal-image', image: plan.portrait });
  if (game.secrets.offStage.includes(npc)) {
    game.secrets.offStage = game.secrets.offStage.filter((other) => other !== npc);
  }
  return bringOn(game.tic, cardOf(npc, plan), context.limits);
}

/** Brings on an NPC by name, with dice for this entrance. A new one joins the roster. */
export function putInlineOnStage(room: RoomState, inline: InlineNpc, context: TableContext): Npc {
  const { name, stakes, choiceStakes } = inline;
  const { prep } = room.table;
  const known = namesakes(prep, name).find((npc) => !isOnStage(room.game, npc));
  if (known && context.items.has(known)) {
    const plan = { ...storedPlanOf(known, context), stakes, choiceStakes };
    return putOnStage(room, known, plan, context);
  }

  const plan = { ...blankNpc(name), stakes, choiceStakes };
  const card = putOnStage(room, context.newId('n'), plan, context);
  if (hasSpace(prep, context)) enrol(prep, { ...plan, ...planOnCard(card) }, context, card.id);
  else context.post({ kind: 'npc.not-kept', name: card.name }, { audience: 'gms' });
  return card;
}

/** Tells the table of an entrance. An NPC who is a hidden danger brings that into the open. */
export function announce(room: RoomState, card: Npc, context: TableContext): void {
  const { id, name, portrait, line } = card;
  const danger = room.game.secrets.pips.hiddenDangers.find(({ npc }) => npc === id);
  if (danger) {
    danger.name = name;
    uncover(room, danger.id);
  }
  context.post({ kind: 'tic.npc-entered', name, npc: id, portrait, line });
}

/** Those of the roster whom a scene may bring on. */
export function npcsReadBy(prep: PrepState, scene: CastScene): string[] {
  const inline = inlineNpcs(scene).flatMap(({ name }) => namesakes(prep, name));
  return [...castInRoster(prep, scene.cast ?? []), ...inline];
}

/** Brings on a new scene's NPCs, and gives the id of each with what its plan calls them. */
export function stageCast(room: RoomState, scene: CastScene, context: TableContext) {
  const { game, table } = room;
  const inline = inlineNpcs(scene);
  const cast = scene.cast ?? [];
  // Those met in free play stay on stage, unless the scene needs their place.
  const present = presentNpcs(game.tic);
  const crowded = present.length + inline.length + cast.length > context.limits.listItems;
  for (const npc of present) {
    if (crowded || inline.some(({ name }) => sameName(name, npc.name))) sendOff(npc);
  }

  const staged = npcsInOrder(scene).map((role) => {
    const { name } = role;
    if ('stakes' in role) return { npc: putInlineOnStage(room, role, context).id, name };
    const known = findInRoster(table.prep, role);
    const npc = known ?? enrol(table.prep, blankNpc(name), context);
    if (isOnStage(game, npc) || game.secrets.offStage.includes(npc)) return { npc, name };
    if (role.hidden) game.secrets.offStage.push(npc);
    else putOnStage(room, npc, known ? storedPlanOf(npc, context) : blankNpc(name), context);
    return { npc, name };
  });
  const npcs = presentNpcs(game.tic).map(({ name, line }) => ({ name, line }));
  if (npcs.length > 0) context.post({ kind: 'npc.present', npcs });
  return staged;
}

/** Those who wait for their entrance in the running scene. */
export function waitingOffStage({ secrets, prep }: GmView): { id: string; name: string }[] {
  return rosterOf(prep).filter(({ id }) => secrets.offStage.includes(id));
}
