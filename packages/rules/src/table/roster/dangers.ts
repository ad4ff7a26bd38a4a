// An NPC can be a pip scene's danger. The two come into the open together.
import { wrapRule, type Rule } from '../../core/command.ts';
import { byId } from '../../core/lists.ts';
import { sameName } from '../../core/phrases.ts';
import { withTracks } from '../../games/pips/tracks.ts';
import { presentNpcs } from '../../games/tic/npcs.ts';
import type { ScenePlan } from '../scenes/scene.ts';
import type { TableContext, TableScope } from '../scope.ts';
import type { Game, RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { storedPlanOf } from './roster.ts';
import { dangersOf, type CastScene } from './scene-cast.ts';
import { announce, putOnStage } from './staging.ts';

/** An NPC of a new scene, with what its plan calls them. */
interface Staged {
  npc: string;
  name: string;
}

/** A new scene's dangers. Those who are on stage go by the names that they have now. */
export function dangersAmong({ tic }: Game, scene: CastScene, staged: readonly Staged[]) {
  const dangers = withTracks(dangersOf(scene), scene.tracks);
  return dangers.map((danger): ScenePlan['dangers'][number] & { npc?: string } => {
    const npc = staged.find(({ name }) => sameName(name, danger.name))?.npc;
    if (!npc) return danger;
    const card = byId(tic.npcs, npc);
    return { ...danger, npc, name: card?.present ? card.name : danger.name };
  });
}

/** The commands by which a danger can come into the open. */
const UNCOVERING = ['pips.addDanger', 'pips.revealDanger', 'pips.threaten'];

function hiddenNpcs({ gm }: RoomView): string[] {
  return gm?.secrets.pips.hiddenDangers.flatMap(({ npc }) => npc ?? []) ?? [];
}

function joinDangersToNpcs(room: RoomState, context: TableContext): void {
  const { pips, tic, secrets } = room.game;
  for (const danger of pips.scene?.dangers ?? []) {
    const { npc } = danger;
    const onStage = presentNpcs(tic);
    if (npc === undefined) {
      const namesake = onStage.find(({ name }) => sameName(name, danger.name));
      if (namesake) danger.npc = namesake.id;
    } else if (secrets.offStage.includes(npc) && context.items.has(npc)) {
      if (onStage.length >= context.limits.listItems) continue;
      announce(room, putOnStage(room, npc, storedPlanOf(npc, context), context), context);
    }
  }
}

/** Has an NPC enter with their danger. A new danger who is named after an NPC on stage is that NPC. */
export function withNpcDangers<S extends TableScope>(rule: Rule<S>): Rule<S> {
  if (!UNCOVERING.includes(rule.type)) return rule;
  const wrapped = wrapRule(rule, (room, context, effect) => {
    const label = effect();
    joinDangersToNpcs(room, context);
    return label;
  });
  return {
    ...wrapped,
    reads: hiddenNpcs,
    bind(input, limits) {
      const bound = wrapped.bind(input, limits);
      return bound.ok ? { ok: true, value: { ...bound.value, reads: hiddenNpcs } } : bound;
    },
  };
}
