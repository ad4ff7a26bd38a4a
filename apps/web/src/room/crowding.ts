import { presentNpcs } from '@open-stakes/rules';
import type { Room } from './room.svelte.ts';

/**
 * Whether the GM's panel should leave its rarer buttons out. NPCs bring controls of their own, and
 * so do the rulings on a roll. At a table that plays aloud a roll stays on the stage until the next,
 * so a roll alone is no reason.
 */
export function rulingsNeedTheRoom({ moment, game, view }: Room): boolean {
  const npcs = presentNpcs(game.tic).length + (view.gm?.secrets.offStage.length ?? 0);
  return moment.kind === 'roll' && npcs > 0;
}

/** Whether the moment asks so much of a GM that the tray and the cast offer one thing of a kind. */
export function gmIsBusy(room: Room): boolean {
  return room.isGm && (room.game.tic.proposals.length > 0 || rulingsNeedTheRoom(room));
}
