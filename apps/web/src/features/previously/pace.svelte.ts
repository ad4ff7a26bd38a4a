import type { PreviousMoment } from '@open-stakes/protocol';
import { wordsFor } from '@open-stakes/rules';
import { tabStore } from '../../ui/storage.ts';

const TITLE_MS = 3500;
const GLANCE_MS = 4000;
const CHARACTER_MS = 35;
const LONGEST_MS = 20_000;

const TURNING = 'open-stakes:turning';

let turning = $state(tabStore.getItem(TURNING));

/** Only the tab that pressed Play runs the timer, and it goes on after a reload. */
export const pace = {
  /** The showing whose slides this tab advances. */
  get turning(): string | null {
    return turning;
  },
  set turning(showing: string | null) {
    turning = showing;
    if (showing) tabStore.setItem(TURNING, showing);
    else tabStore.removeItem(TURNING);
  },
};

/** Long enough to read a slide aloud. */
export function timeFor(moment: PreviousMoment | undefined): number {
  if (!moment) return TITLE_MS;
  const { headline, details = [] } = wordsFor(moment.entry);
  return Math.min(LONGEST_MS, GLANCE_MS + [headline, ...details].join().length * CHARACTER_MS);
}
