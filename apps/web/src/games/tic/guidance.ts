import type { DieSize } from '@open-stakes/rules';

/** The Stakes rate how hard a thing is, not how dangerous. */
export const STAKES_GUIDANCE: Record<DieSize, string> = {
  4: 'Hardly anything is in the way. Roll only if failing would be fun; if not, just say yes.',
  6: 'An ordinary obstacle, which someone capable expects to get past.',
  8: 'Someone or something truly stands in the way. When in doubt, this one.',
  10: 'They are outmatched, and a bad roll should hurt.',
  12: 'Everything is against them. Getting through cleanly would be a wonder.',
};
