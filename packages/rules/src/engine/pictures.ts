import type { RoomState } from '../table/state.ts';
import { accepted } from './transact.ts';
import type { Decision } from './transition.ts';

/**
 * Tells those who may hold these pictures that some are gone. Whatever names a deleted picture
 * goes on naming it, as the feed and the undo steps must, and is drawn without one.
 */
export function countDeletedPictures(
  state: RoomState,
  pictures: readonly { id: string; revealed: boolean }[],
): Decision {
  return accepted(state, ({ table }) => {
    for (const { id, revealed } of pictures) {
      if (table.spotlight?.picture === id) table.spotlight = null;
      for (const board of table.boards.all) if (board.picture === id) board.picture = null;
      table.prep.deletedPictures[revealed ? 'shown' : 'unshown']++;
    }
  });
}
