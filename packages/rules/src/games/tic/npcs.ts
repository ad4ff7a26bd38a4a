import * as z from 'zod/mini';
import { TAGS } from '../../core/cast.ts';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id, type Fields } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { sameName, uniqueName } from '../../core/phrases.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { dieSize, type DieSize } from '../../dice/sizes.ts';
import type { Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { choiceStakes, NPC_TAGS, type NpcTag } from './inputs.ts';
import { ticCommand, type TicContext, type TicGame } from './scope.ts';
import { DEFAULT_STAKES, setStakesDice, type StakesDice } from './stakes.ts';
import { changeNpcDice, faceOpponent } from './standing.ts';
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

/** Lowers an NPC's die for one Choice, or with null makes it whole. */
export function setBroken(tic: TicState, npc: Npc, choice: Choice, to: DieSize | null): void {
  changeNpcDice(tic, npc, () => {
    if (to) npc.broken[choice] = to;
    else Reflect.deleteProperty(npc.broken, choice);
  });
}

function dropOpponent(tic: TicState, npc: Npc): void {
  for (const call of tic.calls) {
    if (call.opponent === npc.id) call.opponent = null;
  }
  faceOpponent(tic, tic.opponent === npc.id ? null : tic.opponent);
}

/** An NPC who is put out of the action is not the next opponent, and the dead oppose nobody. */
export function tagNpc(tic: TicState, npc: Npc, tags: readonly NpcTag[]): void {
  const gained = TAGS.filter((tag) => tags.includes(tag) && !npc.tags.includes(tag));
  npc.tags = NPC_TAGS.filter((tag) => tags.includes(tag));
  if (gained.includes('dead')) dropOpponent(tic, npc);
  else if (gained.length > 0 && tic.opponent === npc.id) faceOpponent(tic, null);
}

function forget(tic: TicState, npc: Npc): void {
  dropOpponent(tic, npc);
  removeById(tic.npcs, npc.id);
}

export function presentNpcs(tic: TicState): Npc[] {
  return tic.npcs.filter((npc) => npc.present);
}

/** Brings an NPC into the scene. One met before comes back on the same card, with what was Broken. */
export function bringOn(tic: TicState, plan: StakesDice & { name: string }, context: TicContext) {
  const known = tic.npcs.find((npc) => !npc.present && sameName(npc.name, plan.name));
  const oldestAbsent = tic.npcs.find((npc) => !npc.present);
  if (!known && oldestAbsent && tic.npcs.length >= context.limits.listItems) {
    forget(tic, oldestAbsent);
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
  changeNpcDice(tic, npc, () => setStakesDice(npc, plan));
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
    replaces,
  }),
  guard: ({ game }, input) =>
    whyNotKnown(game, input.npc) ?? whenUnseen(must(byId(game.tic.npcs, input.npc)), input),
  apply({ game: { tic } }, input) {
    const npc = must(byId(tic.npcs, input.npc));
    const { name = npc.name, tags = npc.tags } = input;
    const others = tic.npcs.filter((other) => other !== npc);
    npc.name = uniqueName(name, others);
    changeNpcDice(tic, npc, () => {
      npc.stakes = input.stakes ?? npc.stakes;
      npc.choiceStakes = input.choiceStakes ?? npc.choiceStakes;
      npc.broken = input.broken ?? npc.broken;
    });
    tagNpc(tic, npc, tags);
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
    const npc = must(byId(tic.npcs, input.npc));
    forget(tic, npc);
    return ticFacts.of('npc-removal', { name: npc.name });
  },
});
