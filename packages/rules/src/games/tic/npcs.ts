import * as z from 'zod/mini';
import { TAGS } from '../../core/cast.ts';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id, type Fields } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { sameName, uniqueName } from '../../core/phrases.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { dieSize, type DieSize } from '../../dice/sizes.ts';
import type { Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { choiceStakes, NPC_TAGS, type NpcTag } from './inputs.ts';
import { ticCommand, type TicGame } from './scope.ts';
import { DEFAULT_STAKES } from './stakes.ts';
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

/** Whether this opponent is an NPC who has left the scene, or is out of the action. */
export function isOut(tic: TicState, opponent: string | null): boolean {
  const npc = byId(tic.npcs, opponent);
  return npc !== undefined && (!npc.present || TAGS.some((tag) => npc.tags.includes(tag)));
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

/** Makes an NPC's card say what `drawn` does. Tags that last only for the scene stay. */
export function redrawCard(tic: TicState, npc: Npc, drawn: Npc): void {
  const others = tic.npcs.filter((other) => other.id !== npc.id);
  const name = uniqueName(drawn.name, others);
  const { tags } = npc;
  changeNpcDice(tic, npc, () => Object.assign(npc, drawn, { name, tags }));
  tagNpc(tic, npc, [...tags.filter((tag) => tag !== 'dead'), ...drawn.tags]);
}

/** Puts a card on stage, in the place of any that the same NPC left there. */
export function bringOn(tic: TicState, card: Npc, limits: RuleLimits): Npc {
  const namesake = tic.npcs.find((npc) => npc.id !== card.id && sameName(npc.name, card.name));
  if (namesake && !namesake.present) forget(tic, namesake);
  const known = byId(tic.npcs, card.id);
  if (known) {
    redrawCard(tic, known, card);
    return known;
  }

  const oldestAbsent = tic.npcs.find((npc) => !npc.present);
  if (oldestAbsent && tic.npcs.length >= limits.listItems) forget(tic, oldestAbsent);
  const npc = { ...card, name: uniqueName(card.name, tic.npcs) };
  tic.npcs.push(npc);
  return npc;
}

export function sendOff(npc: Npc): void {
  npc.present = false;
  npc.tags = npc.tags.filter((tag) => tag === 'dead');
}

/** They leave in the middle of a scene, and are no longer the next opponent. */
export function takeOffStage(tic: TicState, npc: Npc): void {
  sendOff(npc);
  if (tic.opponent === npc.id) faceOpponent(tic, null);
}

function whyNotKnown({ tic }: TicGame, npc: string): Refusal | null {
  return byId(tic.npcs, npc) ? null : refuse('stale', 'That NPC is gone.');
}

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
      npc.ownDice ||= input.stakes !== undefined;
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
