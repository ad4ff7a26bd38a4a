import type { CallTerms, StakesDice } from '@open-stakes/rules';

/** What the desk's fields show and change, for the next call and for an open one alike. */
export interface CallForm {
  readonly terms: CallTerms;
  readonly dice: StakesDice;
  change: (terms: Partial<CallTerms>) => void;
  pickDice: (dice: Partial<StakesDice>) => unknown;
}
