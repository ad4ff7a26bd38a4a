import { act, pass, skip } from './actions.ts';
import { accept, decline } from './bargains.ts';
import { addDanger, defeatDanger, noteLimits, revealDanger } from './dangers.ts';
import { waive } from './debts.ts';
import { markAction, markThreat, tossCoin } from './judgement.ts';
import { begin, callRoll, deduct, roll } from './opening.ts';
import { playersAct } from './rounds.ts';
import { setDangerLevel, setOptions, setOrder, setPips, setTimeframe } from './rulings.ts';
import { sitOut } from './sitting-out.ts';
import { threaten } from './threats.ts';

/** The commands that TIC has no part in. The table wraps the others, and lists them itself. */
export const pipsCommands = [
  callRoll,
  roll,
  deduct,
  accept,
  decline,
  waive,
  begin,
  threaten,
  playersAct,
  act,
  pass,
  skip,
  sitOut,
  markAction,
  markThreat,
  tossCoin,
  addDanger,
  noteLimits,
  revealDanger,
  defeatDanger,
  setPips,
  setDangerLevel,
  setTimeframe,
  setOrder,
  setOptions,
] as const;
