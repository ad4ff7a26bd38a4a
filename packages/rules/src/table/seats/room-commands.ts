import * as z from 'zod/mini';
import { tableCommand } from '../scope.ts';
import { keyOfKind } from './keys.ts';

export const renameRoom = tableCommand({
  type: 'room.rename',
  by: 'gm',
  input: (fields) => ({ title: fields.name }),
  apply({ table }, { title }) {
    table.title = title;
  },
});

export const replaceLink = tableCommand({
  type: 'room.replaceLink',
  by: 'gm',
  input: () => ({ link: z.enum(['player', 'spectator']) }),
  apply({ table }, { link }, context) {
    table.links[link] = keyOfKind(link, context.newKey());
  },
});

/** Changes the settings that are given, and leaves the others. */
export const setAccess = tableCommand({
  type: 'room.setAccess',
  by: 'gm',
  input: () => ({
    locked: z.optional(z.boolean()),
    spectatorsAllowed: z.optional(z.boolean()),
    spectatorsSeeTableTalk: z.optional(z.boolean()),
  }),
  apply({ table: { access } }, input) {
    access.locked = input.locked ?? access.locked;
    access.spectatorsAllowed = input.spectatorsAllowed ?? access.spectatorsAllowed;
    access.spectatorsSeeTableTalk = input.spectatorsSeeTableTalk ?? access.spectatorsSeeTableTalk;
  },
});
