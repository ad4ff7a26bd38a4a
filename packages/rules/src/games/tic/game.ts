import type { GameRules } from '../../core/game.ts';
import { makeCall, setStakes } from './calls/calling.ts';
import { amendCall, resist, rollStakes } from './calls/changing.ts';
import { ruleOnChaos } from './calls/chaos.ts';
import { assist, choose, standDown } from './calls/choosing.ts';
import { closeEarly, goFirst, rollOff } from './calls/clash.ts';
import { returnCommitment, sayYes, withdrawCall } from './calls/closing.ts';
import { declare, intend, lower, notNow } from './calls/declaring.ts';
import { ticEntries } from './entries/index.ts';
import { ticFacts } from './facts.ts';
import { landThreat, nameDefeat, settleFight, takeOffDefeat } from './fights.ts';
import { callHealing, liftRest, passDays, setHealingTime } from './healing.ts';
import { injureCharacter } from './injury.ts';
import { editNpc, removeNpc } from './npcs.ts';
import { takeSuggestion } from './rolls/consequences.ts';
import { overrule, reverse } from './rolls/overrides.ts';
import { commit, roll } from './rolls/rolling.ts';
import { closeTicScene, newTicState, openTicScene, ticSetup, type TicSetup } from './scene.ts';
import type { TicScope } from './scope.ts';
import { endSession, setOptions } from './session.ts';
import { setDie, swapDice } from './sheets/editing.ts';
import { acceptExpiries, reverseExpiry } from './sheets/expiry.ts';
import { ticState } from './state.ts';
import { ticAwaits } from './waiting.ts';

const commands = [
  makeCall,
  rollStakes,
  amendCall,
  withdrawCall,
  sayYes,
  declare,
  intend,
  lower,
  notNow,
  choose,
  assist,
  standDown,
  roll,
  commit,
  setStakes,
  resist,
  closeEarly,
  rollOff,
  goFirst,
  ruleOnChaos,
  nameDefeat,
  settleFight,
  landThreat,
  takeOffDefeat,
  returnCommitment,
  takeSuggestion,
  overrule,
  reverse,
  reverseExpiry,
  acceptExpiries,
  swapDice,
  setDie,
  injureCharacter,
  callHealing,
  passDays,
  setHealingTime,
  liftRest,
  editNpc,
  removeNpc,
  setOptions,
  endSession,
] as const;

export const tic = {
  state: ticState,
  newState: newTicState,
  setup: ticSetup,
  commands,
  entries: ticEntries,
  facts: ticFacts,
  open({ game }, scene, setup) {
    // What was declared in free play can be answered in a TIC scene, but in no other.
    if (scene.game !== 'tic') game.tic.proposals = [];
    openTicScene(game, setup);
  },
  close: ({ game }, context) => closeTicScene(game, context),
  awaited: ticAwaits,
} satisfies GameRules<TicScope, TicSetup>;
