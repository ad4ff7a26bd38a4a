import * as z from 'zod/mini';
import { cutTo } from '../../core/fields.ts';
import { nameKey } from '../../core/phrases.ts';
import { refuse, RefusalError } from '../../core/refusal.ts';
import { addToShelf, amend, type PrepState, type Shelving } from '../prep/shelves.ts';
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

// A file can name thousands of NPCs, and each would otherwise be compared with the whole roster.
const indexes = new WeakMap<PrepState['npcNames'], Map<string, string[]>>();

function addTo(index: Map<string, string[]>, npc: string, name: string): void {
  const key = nameKey(name);
  index.set(key, [...(index.get(key) ?? []), npc]);
}

/** Those of the roster who go by a name. */
export function namesakes({ npcNames }: PrepState, name: string): string[] {
  let index = indexes.get(npcNames);
  if (!index) {
    index = new Map();
    for (const [npc, known] of Object.entries(npcNames)) addTo(index, npc, known);
    indexes.set(npcNames, index);
  }
  return index.get(nameKey(name)) ?? [];
}

/**
 * Gives the name as it is kept. The name on a card can be too long once a number is added to it.
 */
export function nameInRoster(prep: PrepState, npc: string, wanted: string, { limits }: Shelving) {
  const name = cutTo(wanted, limits.nameLength);
  const index = indexes.get(prep.npcNames);
  if (isInRoster(prep, npc)) indexes.delete(prep.npcNames);
  else if (index) addTo(index, npc, name);
  prep.npcNames[npc] = name;
  return name;
}

/** The id in the roster of whoever is meant, by their id or else by their name. */
export function findInRoster(
  prep: PrepState,
  { npc, name }: Pick<CastRole, 'npc' | 'name'>,
): string | undefined {
  if (npc !== undefined && isInRoster(prep, npc)) return npc;
  return namesakes(prep, name)[0];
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
  const isNew = !isInRoster(prep, npc);
  const kept = { ...plan, name: nameInRoster(prep, npc, plan.name, context) };
  if (isNew) addToShelf(prep, 'npcs', { item: npc, plan: kept }, context);
  else amend(prep, npc, kept, context);
  return npc;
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
