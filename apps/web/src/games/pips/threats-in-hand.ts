import type { ThreatShown } from '@open-stakes/rules';
import { MediaQuery } from 'svelte/reactivity';
import type { Room } from '../../room/room.svelte.ts';

const tall = new MediaQuery('(height > 56rem)');
const phone = new MediaQuery('(width < 34rem), (height < 30rem)');
const keyboardUp = new MediaQuery('(height < 26rem) and (width < 34rem)');

/** A board, a debt, a roll on a phone or its keyboard leaves the stage no room for a threat's words. */
function stageIsShort({ view, moment }: Room): boolean {
  if (tall.current) return false;
  if (view.board || moment.kind === 'debt') return true;
  return moment.kind === 'roll' ? phone.current : moment.kind === 'scene' && keyboardUp.current;
}

/**
 * The threats whose words the hand tells on this character's turn, and the stage then does not:
 * their own, or else the latest, which they may counter.
 */
export function threatsInHand(room: Room, character: string): ThreatShown[] {
  if (!stageIsShort(room)) return [];
  const worded = room.moment.pips?.threats.filter(({ text }) => text) ?? [];
  const own = worded.filter(({ target }) => target?.id === character);
  return own.length > 0 ? own : worded.slice(-1);
}
