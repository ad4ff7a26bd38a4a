import type { PreviousMoment } from '@open-stakes/protocol';
import { wordsFor } from '@open-stakes/rules';

const TITLE_MS = 3500;
const GLANCE_MS = 4000;
const CHARACTER_MS = 35;

/** Brisk enough to reach the end of a long slide before the next one comes. */
export const PAGING = { characterMs: 25, shortestPageMs: 1500 };

/** Long enough to read a slide aloud. */
export function timeFor(moment: PreviousMoment | undefined): number {
  if (!moment) return TITLE_MS;
  const { headline, details = [] } = wordsFor(moment.entry);
  return GLANCE_MS + [headline, ...details].join().length * CHARACTER_MS;
}
