import * as z from 'zod/mini';
import { id, type Fields } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { sameName, uniqueName } from '../../core/phrases.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { dieSize, type DieSize } from '../../dice/sizes.ts';
import { CHOICES, type Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { choiceStakes, NPC_TAGS } from './inputs.ts';
import { ticCommand, type TicContext, type TicGame } from './scope.ts';
import { DEFAULT_STAKES, setStakesDice, stakesDieFor, type StakesDice } from './stakes.ts';
import type { Npc, TicState } from './state.ts';

export function stakesDiceInput() {
  return {
    stakes: z._default(dieSize, DEFAULT_STAKES),
    choiceStakes: z._default(choiceStakes, {}),
  };
}

export function npcInput(fields: Fields) {
  return { name: fields.name, ...stakesDiceInput() };
}

function lowerStakes(dice: StakesDice, choice: Choice, to: DieSize): void {
  if (to < stakesDieFor(dice, choice)) dice.choiceStakes[choice] = to;
}

/** An NPC's saved dice, lowered wherever a defeat has Broken them. */
export function stakesDiceOf(npc: Npc): StakesDice {
  const dice = { stakes: npc.stakes, choiceStakes: { ...npc.choiceStakes } };
  for (const choice of CHOICES) {
    const to = npc.broken[choice];
    if (to) lowerStakes(dice, choice, to);
  }
  return dice;
}

export function breakNpc(tic: TicState, npc: Npc, choice: Choice, to: DieSize): void {
  if (to < (npc.broken[choice] ?? Infinity)) npc.broken[choice] = to;
  if (tic.opponent === npc.id) lowerStakes(tic, choice, to);
}

export function presentNpcs(tic: TicState): Npc[] {
  return tic.npcs.filter((npc) => npc.present);
}

/** Brings an NPC into the scene. One met before comes back on the same card, with what was Broken. */
export function bringOn(tic: TicState, plan: StakesDice & { name: string }, context: TicContext) {
  const known = tic.npcs.find((npc) => !npc.present && sameName(npc.name, plan.name));
  const oldestAbsent = tic.npcs.find((npc) => !npc.present);
  if (!known && oldestAbsent && tic.npcs.length >= context.limits.listItems) {
    removeById(tic.npcs, oldestAbsent.id);
  }

  const npc: Npc = known ?? {
    id: context.newId('n'),
    name: uniqueName(plan.name, tic.npcs),
    stakes: DEFAULT_STAKES,
    choiceStakes: {},
    broken: {},
    tags: [],
    present: true,
  };
  setStakesDice(npc, plan);
  npc.present = true;
  if (!known) tic.npcs.push(npc);
  return npc;
}

export function sendOff(npc: Npc): void {
  npc.present = false;
  npc.tags = npc.tags.filter((tag) => tag === 'dead');
}

function whyNotKnown({ tic }: TicGame, npc: string): Refusal | null {
  return byId(tic.npcs, npc) ? null : refuse('stale', 'That NPC is gone.');
}

export const addNpc = ticCommand({
  type: 'tic.addNpc',
  by: 'gm',
  input: npcInput,
  guard: ({ game, limits }) =>
    whenFull(presentNpcs(game.tic).length, limits.listItems, 'NPCs in a scene'),
  apply({ game }, input, context) {
    const { id, name } = bringOn(game.tic, input, context);
    context.post({ kind: 'tic.npc-entered', name });
    context.created(id);
    return ticFacts.of('npc-entrance', { name });
  },
});

export const editNpc = ticCommand({
  type: 'tic.editNpc',
  by: 'gm',
  input: (fields) => ({
    npc: id,
    name: z.optional(fields.name),
    stakes: z.optional(dieSize),
    choiceStakes: z.optional(choiceStakes),
    broken: z.optional(choiceStakes),
    tags: z.optional(fields.list(z.enum(NPC_TAGS))),
  }),
  guard: ({ game }, { npc }) => whyNotKnown(game, npc),
  apply({ game: { tic } }, input) {
    const npc = must(byId(tic.npcs, input.npc));
    const { name = npc.name, tags = npc.tags } = input;
    const others = tic.npcs.filter((other) => other !== npc);
    npc.name = uniqueName(name, others);
    npc.tags = NPC_TAGS.filter((tag) => tags.includes(tag));
    npc.stakes = input.stakes ?? npc.stakes;
    npc.choiceStakes = input.choiceStakes ?? npc.choiceStakes;
    npc.broken = input.broken ?? npc.broken;
    const diceChanged = input.stakes ?? input.choiceStakes ?? input.broken;
    // The next call against them then starts from the card again.
    if (diceChanged && tic.opponent === npc.id) tic.opponent = null;
    return ticFacts.of('npc-change', { name: npc.name });
  },
});

export const removeNpc = ticCommand({
  type: 'tic.removeNpc',
  by: 'gm',
  whilePaused: true,
  input: () => ({ npc: id }),
  guard: ({ game }, { npc }) => whyNotKnown(game, npc),
  apply({ game: { tic } }, input) {
    const { name } = must(byId(tic.npcs, input.npc));
    removeById(tic.npcs, input.npc);
    for (const holder of [tic, ...tic.calls]) {
      if (holder.opponent === input.npc) holder.opponent = null;
    }
    return ticFacts.of('npc-removal', { name });
  },
});
