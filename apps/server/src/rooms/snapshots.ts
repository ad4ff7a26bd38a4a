import type { FeedPage } from '@open-stakes/protocol';
import { must, type Reader } from '@open-stakes/rules';
import type { Connections } from './connections.ts';
import type { Journal } from './journal.ts';
import type { RoomDependencies } from './ports.ts';
import type { PresenceBoard } from './presence.ts';

interface Parts {
  journal: Journal;
  connections: Connections;
  presence: PresenceBoard;
}

/** Makes the task that gives a snapshot to every member who awaits one. It never rejects. */
export function snapshotSender(parts: Parts, dependencies: RoomDependencies): () => Promise<void> {
  const { journal, connections, presence } = parts;
  const { store, limits, build, publicUrl, log } = dependencies;
  // A crowd that arrives together costs one query.
  let spectatorsPage: { seq: number; page: FeedPage } | null = null;

  async function latestPage(reader: Reader): Promise<FeedPage> {
    const { room, seq } = journal;
    if (reader.seat === null && spectatorsPage?.seq === seq) return spectatorsPage.page;
    const page = must(await store.feedPage(room, { reader, upToSeq: seq }));
    if (reader.seat === null) spectatorsPage = { seq, page };
    return page;
  }

  return async () => {
    for (const member of [...connections.awaitingSnapshot]) {
      try {
        const feed = await latestPage(member.reader);
        connections.resume(member, journal.state, {
          type: 'snapshot',
          feed,
          presence: presence.current,
          messageBytes: limits.messageBytes,
          build,
          publicUrl,
        });
      } catch (error) {
        log.error({ error, room: journal.room }, 'A snapshot could not be read');
        for (const waiting of [...connections.awaitingSnapshot]) {
          connections.remove(waiting);
          waiting.connection.drop();
        }
        return presence.changed();
      }
    }
  };
}
