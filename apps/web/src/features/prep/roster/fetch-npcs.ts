import { nameKey, type Library } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Room } from '../../../room/room.svelte.ts';
import { Fetched } from '../../files/fetched.svelte.ts';

/** The most that one list shows. A name that is typed finds the others. */
export const NPCS_SHOWN = 40;

/** Some NPCs of the roster, kept current for as long as the component lives. */
export function fetchNpcs(room: Room, ids: () => string[]): Fetched<Pick<Library, 'npcs'>> {
  return new Fetched(room, z.custom<Pick<Library, 'npcs'>>(), () => ({
    path: `prep?only=${ids().join(',')}`,
    revision: room.view.gm?.prep.revision ?? 0,
  }));
}

export function matching<Npc extends { name: string }>(npcs: Npc[], typed: string): Npc[] {
  const sought = nameKey(typed.trim());
  return npcs.filter(({ name }) => nameKey(name).includes(sought));
}
