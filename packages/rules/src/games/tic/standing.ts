// The scene's standing Stakes. `stakesAgainst` derives them, and the rest of this file changes
// what they are derived from. Nothing else writes `tic.stakes` or the dice of an unrolled call.
import { TAGS } from '../../core/cast.ts';
import { byId } from '../../core/lists.ts';
import { stepDie } from '../../dice/sizes.ts';
import { CHOICES } from './choices.ts';
import { latestRoll, recentRollsAmong } from './rolls/recent.ts';
import type { RecentRoll } from './rolls/state.ts';
import { sameStakesDice, setStakesDice, stakesDieFor, type StakesDice } from './stakes.ts';
import type { Npc, TicState } from './state.ts';

function stepStakesDice(dice: StakesDice, steps: number): StakesDice {
  const stepped: StakesDice = { stakes: stepDie(dice.stakes, steps), choiceStakes: {} };
  for (const choice of CHOICES) {
    const own = dice.choiceStakes[choice];
    if (own) stepped.choiceStakes[choice] = stepDie(own, steps);
  }
  return stepped;
}

function copyOf({ stakes, choiceStakes }: StakesDice): StakesDice {
  return { stakes, choiceStakes: { ...choiceStakes } };
}

/** An NPC's own dice or else the scene's, lowered wherever a defeat has Broken them. */
export function stakesDiceOf(tic: TicState, npc: Npc): StakesDice {
  const dice = copyOf(npc.ownDice ? npc : tic.sceneDice);
  for (const choice of CHOICES) {
    const to = npc.broken[choice];
    if (to && to < stakesDieFor(dice, choice)) dice.choiceStakes[choice] = to;
  }
  return dice;
}

function baseAgainst(tic: TicState, opponent: string | null): StakesDice {
  const npc = byId(tic.npcs, opponent);
  if (!npc) return tic.sceneDice;
  const picked = npc.id === tic.opponent ? tic.pickedForOpponent : null;
  return picked ?? stakesDiceOf(tic, npc);
}

/** The Stakes of a call made now: a base die, plus a step for each escalation that still stands. */
export function stakesAgainst(tic: TicState, opponent: string | null): StakesDice {
  return stepStakesDice(baseAgainst(tic, opponent), tic.escalations.length);
}

/** Writes the derived Stakes into the fields where clients read them. */
export function restateStakes(tic: TicState): void {
  setStakesDice(tic, stakesAgainst(tic, tic.opponent));
  for (const call of tic.calls) {
    if (call.results.length === 0) setStakesDice(call, stakesAgainst(tic, call.opponent));
  }
}

/** An NPC brings their own dice, and anyone else leaves the scene's. The escalations stay. */
export function faceOpponent(tic: TicState, opponent: string | null): void {
  const npc = byId(tic.npcs, opponent)?.id ?? null;
  if (npc !== tic.opponent) tic.pickedForOpponent = null;
  tic.opponent = npc;
  restateStakes(tic);
}

export type Facing = Pick<TicState, 'opponent' | 'pickedForOpponent'>;

/**
 * The fight that this roll's defeat ended, if taking the defeat off would resume it: nothing else
 * keeps the NPC out of the action, and the table has not turned to anything else.
 */
export function fightToResume(tic: TicState, roll: RecentRoll): Facing | null {
  const npc = byId(tic.npcs, roll.opponent?.id);
  const mark = roll.defeats.find(({ who }) => who.id === npc?.id)?.mark;
  if (!npc?.present || mark?.kind !== 'tag' || !mark.faced) return null;
  if (TAGS.some((tag) => tag !== mark.tag && npc.tags.includes(tag))) return null;

  const opposing = [latestRoll(tic)?.opponent?.id, ...tic.calls.map((call) => call.opponent)];
  if (tic.opponent !== null || opposing.some((id) => id !== npc.id)) return null;
  const { picked } = mark.faced;
  // The scene's die holds the last size that was picked, which may be newer than the defeat.
  const pickedForOpponent = picked && { ...copyOf(picked), stakes: tic.sceneDice.stakes };
  return { opponent: npc.id, pickedForOpponent };
}

export function resumeFight(tic: TicState, { opponent, pickedForOpponent }: Facing): void {
  tic.opponent = opponent;
  tic.pickedForOpponent = pickedForOpponent;
  restateStakes(tic);
}

/** Dice picked by hand are the new base, and take the place of the escalations so far. */
export function pickStakes(tic: TicState, dice: StakesDice): void {
  // Dice given to single Choices against an opponent leave with that opponent.
  tic.pickedForOpponent = tic.opponent ? copyOf(dice) : null;
  tic.sceneDice = tic.opponent ? { ...copyOf(tic.sceneDice), stakes: dice.stakes } : copyOf(dice);
  for (const roll of tic.escalations.flatMap((each) => recentRollsAmong(tic, each.rolls))) {
    roll.waived.push('escalation');
  }
  tic.escalations = [];
  tic.sized = true;
  restateStakes(tic);
}

/**
 * Gives the dice that a call asks for. Clients name the size of every call, so only dice that
 * differ from the standing ones were picked by hand.
 */
export function sizeCall(
  tic: TicState,
  opponent: string | null,
  asked: { [Part in keyof StakesDice]?: StakesDice[Part] | undefined },
): StakesDice {
  faceOpponent(tic, opponent);
  const { stakes = tic.stakes, choiceStakes = tic.choiceStakes } = asked;
  const dice = copyOf({ stakes, choiceStakes });
  if (stakes !== tic.stakes || !sameStakesDice(tic, dice)) pickStakes(tic, dice);
  tic.sized = true;
  tic.atCeiling = false;
  return dice;
}

/** Changes an NPC's card. A die that changes overrides the one that the GM picked against them. */
export function changeNpcDice(tic: TicState, npc: Npc, change: () => void): void {
  const before = stakesDiceOf(tic, npc);
  change();
  const after = stakesDiceOf(tic, npc);
  const picked = npc.id === tic.opponent ? tic.pickedForOpponent : null;
  if (picked && after.stakes !== before.stakes) picked.stakes = after.stakes;
  for (const choice of CHOICES) {
    const own = after.choiceStakes[choice];
    if (!picked || own === before.choiceStakes[choice]) continue;
    const wasLowered = own !== undefined && own < stakesDieFor(before, choice);
    if (own === undefined) Reflect.deleteProperty(picked.choiceStakes, choice);
    else if (!wasLowered || own < stakesDieFor(picked, choice)) picked.choiceStakes[choice] = own;
  }
  restateStakes(tic);
}
