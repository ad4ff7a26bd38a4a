import { presentNpcs } from '@open-stakes/rules';
import type { Room } from './room.svelte.ts';

/**
 * Whether the GM's panel should leave its rarer buttons out. NPCs bring controls of their own, and
 * so do the rulings on a roll. At a table that plays aloud a roll stays on the stage until the next,
 * so a roll alone is no reason.
 */
export function rulingsNeedTheRoom({ moment, game }: Room): boolean {
  return moment.kind === 'roll' && presentNpcs(game.tic).length > 0;
}
