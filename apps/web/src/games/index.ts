import { inTopic, type EntryBody } from '@open-stakes/rules';
import type { Game } from './game.ts';
import PipCard from './pips/PipCard.svelte';
import PipHand from './pips/PipHand.svelte';
import PipStage from './pips/PipStage.svelte';
import TicCard from './tic/TicCard.svelte';
import TicHand from './tic/TicHand.svelte';
import TicStage from './tic/TicStage.svelte';

export const TIC = {
  Stage: TicStage,
  Hand: TicHand,
  loadDesk: () => import('./tic/TicDesk.svelte'),
  Card: TicCard,
} satisfies Game;

export const PIPS = {
  Stage: PipStage,
  Hand: PipHand,
  loadDesk: () => import('./pips/PipDesk.svelte'),
  Card: PipCard,
} satisfies Game;

/** The game that wrote an entry, or null for the table's own. */
export function gameOf(body: EntryBody): Game | null {
  if (inTopic(body, 'tic')) return TIC;
  return inTopic(body, 'pips') ? PIPS : null;
}
