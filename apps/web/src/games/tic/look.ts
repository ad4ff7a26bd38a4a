import type { LucideIcon } from '@lucide/svelte';
import Flame from '@lucide/svelte/icons/flame';
import Footprints from '@lucide/svelte/icons/footprints';
import Hourglass from '@lucide/svelte/icons/hourglass';
import MessageSquareQuote from '@lucide/svelte/icons/message-square-quote';
import Swords from '@lucide/svelte/icons/swords';
import {
  CHOICE_NAMES,
  CHOICES,
  type Choice,
  type ChoiceStakes,
  type Outcome,
} from '@open-stakes/rules';

export const CHOICE_ICONS: Record<Choice, LucideIcon> = {
  violence: Swords,
  words: MessageSquareQuote,
  patience: Hourglass,
  chaos: Flame,
  absence: Footprints,
};

export const CHOICE_MEANINGS: Record<Choice, string> = {
  violence: 'Force, fight, break things',
  words: 'Persuade, lie, bargain',
  patience: 'Wait, watch, endure, dodge',
  chaos: 'Change everyone’s problem',
  absence: 'Get away, or stay out of it',
};

export const OUTCOME_COLORS: Record<Outcome, string> = {
  extra: 'var(--triumph)',
  clean: 'var(--good)',
  cost: 'var(--caution)',
  failure: 'var(--setback)',
  fumble: 'var(--bad)',
};

/** Where there is room for a word or two. */
export const BRIEF_OUTCOMES: Record<Outcome, string> = {
  extra: 'clean, extra',
  clean: 'clean',
  cost: 'with cost',
  failure: 'fail',
  fumble: 'fumble',
};

export function colorOf(choice: Choice): string {
  return `var(--${choice})`;
}

export function percent(count: number, outOf: number): string {
  return `${Math.round((100 * count) / outOf)}%`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "Violence d10, Words d6". */
export function tellChoiceStakes(sizes: ChoiceStakes): string {
  const own = CHOICES.filter((choice) => sizes[choice]);
  return own.map((choice) => `${CHOICE_NAMES[choice]} d${sizes[choice]}`).join(', ');
}
