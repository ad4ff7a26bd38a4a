import type { RoomClient } from '@open-stakes/client';
import { feedPage, type FeedPage, type FeedQuery } from '@open-stakes/protocol';
import { UNTITLED_SCENE, type FeedEntry } from '@open-stakes/rules';

export interface FinishedScene {
  id: string;
  title: string;
  session: number;
  /** Milliseconds since 1970. */
  ended: number;
}

/** Whoever asks, a replay holds only what spectators may read: people stream them. */
async function publicPage(client: RoomClient, query: FeedQuery): Promise<FeedPage> {
  const search = new URLSearchParams({ ...query, as: 'spectator' });
  const response = await client.request(`feed?${search.toString()}`);
  return feedPage.parse(await response.json());
}

/** Every public entry that matches, oldest first. */
async function publicEntries(client: RoomClient, query: FeedQuery): Promise<FeedEntry[]> {
  let page = await publicPage(client, query);
  const pages = [page.entries];
  while (page.more && page.entries[0]) {
    page = await publicPage(client, { ...query, before: page.entries[0].id });
    pages.push(page.entries);
  }
  return pages.reverse().flat();
}

function sceneEndedBy({ scene, body, mark, session, at }: FeedEntry): FinishedScene[] {
  if (body.kind !== 'scene.ended' || scene === null || mark) return [];
  return [{ id: scene, title: body.title || UNTITLED_SCENE, session, ended: at }];
}

/** The latest first. */
export async function finishedScenes(client: RoomClient): Promise<FinishedScene[]> {
  const endings = await publicEntries(client, { kind: 'scene.ended' });
  return endings.flatMap(sceneEndedBy).reverse();
}

/** Null unless the room has such a scene, and it has ended. */
export async function recordOfScene(client: RoomClient, id: string) {
  const entries = await publicEntries(client, { scene: id });
  const [scene] = entries.flatMap(sceneEndedBy);
  return scene ? { scene, entries } : null;
}
