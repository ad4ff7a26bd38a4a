import { byId, maySeeBoard, type Reader } from '@open-stakes/rules';
import { problemError } from '../problems.ts';
import type { BoardRequest } from './archive.ts';
import type { Room } from './room.ts';

/**
 * What a reader may fetch of a board. Whatever is written later is left out, since the board may
 * have been put away by then. If it has not, the reader is sent that as an update.
 */
export function boardRequestFor({ state, seq }: Room, { audience }: Reader, board: string) {
  const { all, open } = state.table.boards;
  // A board that is still secret gets the same answer as a missing one.
  if (!byId(all, board) || !maySeeBoard(audience, board, open)) {
    throw problemError('not-found', 'There is no such board, or it has been put away.');
  }
  return { board, withHidden: audience === 'gm', upToSeq: seq } satisfies BoardRequest;
}
