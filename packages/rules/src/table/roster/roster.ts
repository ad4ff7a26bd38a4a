import * as z from 'zod/mini';
import { sameName } from '../../core/phrases.ts';
import { refuse, RefusalError } from '../../core/refusal.ts';
import { shelve, type PrepState, type Shelving } from '../prep/shelves.ts';
import type { TableContext } from '../scope.ts';
import type { CastRole, NpcPlan } from './plans.ts';

export const NOT_IN_ROSTER = refuse('stale', 'That NPC is no longer in the roster.');

export function isInRoster({ npcNames }: PrepState, npc: string): boolean {
  return Object.hasOwn(npcNames, npc);
}

/** Every NPC of the roster, in its order. */
export function rosterOf({ npcs, npcNames }: PrepState): { id: string; name: string }[] {
  return npcs.map((id) => ({ id, name: npcNames[id] ?? '' }));
}

/** The id in the roster of whoever is meant, by their id or else by their name. */
export function findInRoster(
  prep: PrepState,
  { npc, name }: Pick<CastRole, 'npc' | 'name'>,
): string | undefined {
  if (npc !== undefined && isInRoster(prep, npc)) return npc;
  return Object.entries(prep.npcNames).find(([, known]) => sameName(known, name))?.[0];
}

export function castInRoster(prep: PrepState, cast: readonly Pick<CastRole, 'npc' | 'name'>[]) {
  return cast.flatMap((role) => findInRoster(prep, role) ?? []);
}

export function hasSpace(prep: PrepState, { limits }: Shelving): boolean {
  return prep.npcs.length < limits.rosterNpcs;
}

/** Saves an NPC, who is new unless `item` names them. Gives their id. */
export function enrol(prep: PrepState, plan: NpcPlan, context: Shelving, item?: string): string {
  const npc = item ?? context.newId('n');
  prep.npcNames[npc] = plan.name;
  return shelve(prep, 'npcs', { item: npc, plan }, context);
}

/** It was checked when it was saved, perhaps under other limits. */
const storedNpc = z.custom<NpcPlan>();

/** The NPCs among the items that a command `reads`. */
export function storedNpcs({ items }: TableContext): Map<string, NpcPlan> {
  return new Map([...items].map(([id, content]) => [id, storedNpc.parse(content)]));
}

export function storedPlanOf(npc: string, { items }: TableContext): NpcPlan {
  // Another node may have deleted them since this one last caught up.
  if (!items.has(npc)) throw new RefusalError(NOT_IN_ROSTER);
  return storedNpc.parse(items.get(npc));
}
