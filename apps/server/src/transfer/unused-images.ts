import type { RoomState } from '@open-stakes/rules';
import { readEntry } from '../storage/rows.ts';
import type { Database } from '../storage/tables.ts';
import type { Images, ListedImage } from '../storage/images.ts';
import { picturesIn, readLibrary } from '../storage/library.ts';

/** For this long, a picture that nothing uses may be in a scene that is still being written. */
export const DRAFTING_MS = 60 * 60_000;
const KINDS_WITH_PICTURES = ['scene.started', 'scene.changed', 'prep.handout'];

export interface RoomNow {
  id: string;
  state: RoomState;
}

async function picturesInFeed(db: Database, room: string): Promise<string[]> {
  const rows = await db
    .selectFrom('feed')
    .select('entry')
    .where('room', '=', room)
    .where('kind', 'in', KINDS_WITH_PICTURES)
    .where('entry', 'like', '%"picture":"%')
    .execute();
  const bodies = rows.map(({ entry }) => readEntry(entry).body);
  return bodies.flatMap((body) => ('picture' in body ? (body.picture ?? []) : []));
}

/** The scene's picture and those of revealed handouts are in the feed too. */
export async function picturesInUse(db: Database, { id, state }: RoomNow): Promise<Set<string>> {
  return new Set([
    ...state.game.props.portraits.map(({ image }) => image),
    ...picturesIn(await readLibrary(db, id, state.table.prep)),
    ...(await picturesInFeed(db, id)),
  ]);
}

/** Frees the space of pictures that nothing shows any more. */
export async function sweepImages(db: Database, room: RoomNow, images: Images, now: number) {
  const listed = await images.list();
  const inUse = await picturesInUse(db, room);
  const inDraft = (image: ListedImage) => !image.revealed && now - image.created_at < DRAFTING_MS;
  const unused = listed.filter((image) => !inUse.has(image.id) && !inDraft(image));
  await images.delete(unused.map(({ id }) => id));
}
