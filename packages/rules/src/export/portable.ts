import * as z from 'zod/mini';
import type { BoardsState } from '../table/board/boards.ts';
import type { PrepState, Shelf } from '../table/prep/shelves.ts';
import { safety } from '../table/safety.ts';
import { access } from '../table/seats/seats.ts';
import { game, type RoomState } from '../table/state.ts';

/**
 * The part of a room's state that may leave it. Seats, keys, the id secret and undo stay behind,
 * and so does the lock, since everyone has to join the new room again.
 */
export const portableRoom = z.object({
  title: z.string(),
  access: z.omit(access, { locked: true }),
  safety,
  game,
});
export type PortableRoom = z.infer<typeof portableRoom>;

/** Parsing keeps only the fields that the schema names. */
export function portableRoomOf({ game, table }: RoomState): PortableRoom {
  const { title, access, safety } = table;
  return portableRoom.parse({ title, access, safety, game });
}

interface ImportedParts {
  library: Pick<PrepState, Shelf | 'npcNames' | 'pageTitles' | 'chapters' | 'played'>;
  boards: BoardsState;
  feedEntries: number;
  formerPlayers: Record<string, string>;
}

/** Moves an exported room into a new one, which keeps its own owner, keys and seeds. */
export function importedState(
  { version, table }: RoomState,
  { title, access, safety, game }: PortableRoom,
  { library, boards, feedEntries, formerPlayers }: ImportedParts,
): RoomState {
  return {
    version,
    game,
    table: {
      ...table,
      title,
      safety,
      boards,
      feedEntries,
      formerPlayers,
      access: { ...table.access, ...access },
      prep: { ...table.prep, ...library },
    },
  };
}
