import type { Spread } from '@open-stakes/rules';

export const FIRST_SPREAD: Spread = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 };

/** Each has another Choice as its d12. */
export const SUGGESTED_SPREADS: { label: string; value: Spread }[] = [
  { label: 'The survivor', value: FIRST_SPREAD },
  { label: 'The brawler', value: { violence: 12, words: 6, patience: 4, chaos: 10, absence: 8 } },
  { label: 'The charmer', value: { violence: 4, words: 12, patience: 10, chaos: 8, absence: 6 } },
  { label: 'The stoic', value: { violence: 10, words: 8, patience: 12, chaos: 6, absence: 4 } },
  { label: 'The wildcard', value: { violence: 8, words: 4, patience: 6, chaos: 12, absence: 10 } },
];
