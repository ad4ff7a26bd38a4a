import { SPECTATOR } from '../rooms/access.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';

function ofScene(room: Room, scene: string) {
  return { reader: SPECTATOR, upToSeq: room.seq, scene, unhurried: true };
}

/** The title that a scene has now, or that it ended with. It is empty if there is none. */
export async function titleOfScene(store: Archive, room: Room, scene: string): Promise<string> {
  const running = room.state.game.scene;
  if (running?.id === scene) return running.title;
  const endings = await store.feedPage(room.id, { ...ofScene(room, scene), kind: 'scene.ended' });
  const body = endings?.entries.findLast(({ mark }) => !mark)?.body;
  return body?.kind === 'scene.ended' ? body.title : '';
}

/** The picture that a scene opened with, unless that was taken down. */
export async function pictureOfScene(store: Archive, room: Room, scene: string) {
  const opening = await store.feedPage(room.id, { ...ofScene(room, scene), fromStart: true });
  for (const { body } of opening?.entries ?? []) {
    if (body.kind === 'scene.started') return body.picture;
  }
  return null;
}
