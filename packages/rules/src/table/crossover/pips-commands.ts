import { pipsCommands } from '../../pips/commands.ts';
import { nextRound } from '../../pips/rounds.ts';
import { takeBack } from '../../pips/take-back.ts';
import { fulfilWithStepDown, offerWithStepDown } from './pips-bargains.ts';

/** The commands of One Action per Pip, with what TIC adds to them. */
export const pipsAtTheTable = [
  ...pipsCommands,
  offerWithStepDown,
  fulfilWithStepDown,
  nextRound,
  takeBack,
] as const;
