// What a GM's screen leaves out, so that it never has more than 35 controls.
import { presentNpcs } from '@open-stakes/rules';
import type { Room } from './room.svelte.ts';

/**
 * NPCs bring controls of their own, and so do the rulings on a roll. At a table that plays aloud a
 * roll stays on the stage until the next, so a roll alone is no reason to leave anything out.
 */
function isRuling({ moment, game, view }: Room): boolean {
  const npcs = presentNpcs(game.tic).length + (view.gm?.secrets.offStage.length ?? 0);
  return moment.kind === 'roll' && npcs > 0;
}

/** Whether the moment asks so much of a GM that the tray and the cast offer one thing of a kind. */
export function gmIsBusy(room: Room): boolean {
  return room.isGm && (room.game.tic.proposals.length > 0 || isRuling(room));
}

/** Whether the GM's panel keeps its rarer buttons behind More. A clean success has few rulings. */
export function rulingsNeedTheRoom(room: Room): boolean {
  const { moment } = room;
  const isClean = moment.kind === 'roll' && moment.roll.report.outcome === 'clean';
  return room.isGm && isRuling(room) && !isClean && !room.showsMore;
}
