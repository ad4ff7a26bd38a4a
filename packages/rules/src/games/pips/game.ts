import type { GameRules } from '../../core/game.ts';
import { act, pass, skip } from './actions.ts';
import { accept, decline, offer } from './bargains.ts';
import { addDanger, defeatDanger, noteLimits, revealDanger } from './dangers.ts';
import { fulfil, waive } from './debts.ts';
import { pipsEntries } from './entries/index.ts';
import { pipsFacts } from './facts.ts';
import { markAction, markThreat, tossCoin } from './judgement.ts';
import { begin, callRoll, deduct, roll } from './opening.ts';
import { setProgress } from './progress.ts';
import { nextRound, playersAct } from './rounds.ts';
import { setDangerLevel, setOptions, setOrder, setPips, setTimeframe } from './rulings.ts';
import type { PipsScope } from './scope.ts';
import { closePipScene, newPipsState, openPipScene, pipsSetup, type PipsSetup } from './setup.ts';
import { sitOut } from './sitting-out.ts';
import { pipsState } from './state.ts';
import { takeBack } from './take-back.ts';
import { threaten } from './threats.ts';
import { pipsAwaits } from './waiting.ts';

const commands = [
  callRoll,
  roll,
  deduct,
  offer,
  accept,
  decline,
  fulfil,
  waive,
  begin,
  threaten,
  playersAct,
  act,
  pass,
  skip,
  takeBack,
  sitOut,
  markAction,
  markThreat,
  tossCoin,
  nextRound,
  addDanger,
  noteLimits,
  revealDanger,
  defeatDanger,
  setProgress,
  setPips,
  setDangerLevel,
  setTimeframe,
  setOrder,
  setOptions,
] as const;

export const pips = {
  state: pipsState,
  newState: newPipsState,
  setup: pipsSetup,
  commands,
  entries: pipsEntries,
  facts: pipsFacts,
  open(room, scene, setup, context) {
    if (scene.game === 'pips') openPipScene(room, scene.id, setup, context);
  },
  close: closePipScene,
  awaited: pipsAwaits,
} satisfies GameRules<PipsScope, PipsSetup>;
