import * as z from 'zod/mini';
import { mechanics, notice, words } from '../../core/entry.ts';
import { listOf } from '../../core/phrases.ts';

const present = z.object({ npcs: z.array(z.object({ name: z.string(), line: z.string() })) });

function tellPresent({ npcs }: z.infer<typeof present>) {
  const lines = npcs.map(({ name, line }) => (line && npcs.length > 1 ? `${name}: ${line}` : line));
  return words(`The scene opens with ${listOf(npcs.map(({ name }) => name))}`, ...lines);
}

export const rosterEntries = [
  // Those who are there from the start make no entrance, and the story must still introduce them.
  mechanics('npc.present', present.shape, tellPresent, {
    tale: tellPresent,
    removable: true,
    undoneAs: () => ({ kind: 'undo.withdrawn', what: 'entrance' }),
  }),
  notice(
    'npc.not-kept',
    { name: z.string() },
    ({ name }) =>
      `For GMs only: the roster is full, so it does not keep ${name}. To keep them, delete another NPC and save this one's card.`,
  ),
];
