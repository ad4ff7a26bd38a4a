import { setStakes } from './calls/calling.ts';
import { resist } from './calls/changing.ts';
import { ruleOnChaos } from './calls/chaos.ts';
import { closeEarly, goFirst, rollOff } from './calls/clash.ts';
import { landThreat, nameDefeat, settleFight } from './fights.ts';
import { callHealing, liftRest, passDays, setHealingTime } from './healing.ts';
import { injureCharacter } from './injury.ts';
import { addNpc, editNpc, removeNpc } from './npcs.ts';
import { takeSuggestion } from './rolls/consequences.ts';
import { overrule, reverse } from './rolls/overrides.ts';
import { setOptions } from './session.ts';
import { setDie, swapDice } from './sheets/editing.ts';
import { reverseExpiry } from './sheets/expiry.ts';

/** The commands that scenes and pip rounds add nothing to. The table wraps the rest. */
export const ticCommands = [
  setStakes,
  resist,
  closeEarly,
  rollOff,
  goFirst,
  ruleOnChaos,
  nameDefeat,
  settleFight,
  landThreat,
  takeSuggestion,
  overrule,
  reverse,
  reverseExpiry,
  swapDice,
  setDie,
  injureCharacter,
  callHealing,
  passDays,
  setHealingTime,
  liftRest,
  addNpc,
  editNpc,
  removeNpc,
  setOptions,
] as const;
