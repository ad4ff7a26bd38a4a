// An NPC can be a pip scene's danger. The two come into the open together.
import { byId } from '../../core/lists.ts';
import { sameName } from '../../core/phrases.ts';
import type { ScenePlan } from '../scenes/scene.ts';
import type { Game } from '../state.ts';
import { dangersOf, type CastScene } from './scene-cast.ts';

/** An NPC of a new scene, with what its plan calls them. */
interface Staged {
  npc: string;
  name: string;
}

/** A new scene's dangers. Those who are on stage go by the names that they have now. */
export function dangersAmong({ tic }: Game, scene: CastScene, staged: readonly Staged[]) {
  return dangersOf(scene).map((danger): ScenePlan['dangers'][number] & { npc?: string } => {
    const npc = staged.find(({ name }) => sameName(name, danger.name))?.npc;
    if (!npc) return danger;
    const card = byId(tic.npcs, npc);
    return { ...danger, npc, name: card?.present ? card.name : danger.name };
  });
}
