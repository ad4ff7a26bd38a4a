import * as z from 'zod/mini';
import type { Room } from '../../room/room.svelte.ts';
import { Fetched } from '../files/fetched.svelte.ts';
import { deletionsIn } from './held-picture.svelte.ts';

const listedPicture = z.object({
  id: z.string(),
  size: z.number(),
  revealed: z.boolean(),
  used: z.boolean(),
});
export type ListedPicture = z.infer<typeof listedPicture>;

const listing = z.object({ images: z.array(listedPicture), space: z.number() });

/** Changes whenever a picture may have come into the table's sight, or left it. */
function inSight({ view: { spotlight, board, game } }: Room): string {
  const { handouts, portraits } = game.props;
  const pictures = [spotlight, board, game.scene, ...handouts].map((each) => each?.picture);
  return [...pictures, board?.id, ...portraits.map(({ image }) => image)].join();
}

/** The room's pictures, fetched again after a deletion, a save, a showing or a rise in `uploaded`. */
export function listPictures(room: Room, uploaded = () => 0) {
  return new Fetched(room, listing, () => ({
    path: 'images',
    revision: deletionsIn(room) + (room.view.gm?.prep.revision ?? 0) + uploaded(),
    follows: inSight(room),
  }));
}
