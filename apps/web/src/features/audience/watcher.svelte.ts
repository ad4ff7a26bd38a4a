import { connect, type ClientState, type RoomClient, type RoomSeen } from '@open-stakes/client';
import { parseLink, type ErrorCode } from '@open-stakes/protocol';
import { reloadIfOutdated } from '../../room/upgrade.ts';

const RETRY_MS = 3000;

export type WatchingPage = 'overlay' | 'TV';

function refusalsOn(page: WatchingPage) {
  const byCode: Partial<Record<ErrorCode, string>> = {
    'bad-key': `This ${page} link has been replaced. Copy the new one from the invite dialog.`,
    'spectating-closed': 'The room is closed to spectators for now.',
  };
  return {
    byCode,
    cutOff: `This ${page} link is cut off. Copy it again from the invite dialog.`,
    wrongKey: `This link holds the key of a seat or an invitation, which must stay off a stream. Use the ${page} link from the invite dialog.`,
  };
}

type Sight =
  | { name: 'connecting' }
  | { name: 'watching'; client: RoomClient; seen: RoomSeen }
  | { name: 'refused'; reason: string };

/**
 * Watches a room by its spectator key alone. Nobody is there to click, so it never gives up: a room
 * that is closed or missing now may be back later.
 */
export class Watcher {
  sight = $state.raw<Sight>({ name: 'connecting' });
  isOnline = $state(false);
  readonly #refusals: ReturnType<typeof refusalsOn>;

  constructor(link: string, page: WatchingPage) {
    this.#refusals = refusalsOn(page);
    const { wrongKey, cutOff } = this.#refusals;
    const kind = parseLink(link)?.kind;
    if (kind === 'spectator') this.#connect(link);
    else this.sight = { name: 'refused', reason: kind ? wrongKey : cutOff };
  }

  #connect(link: string): void {
    const client = connect(link);
    const stop = client.subscribe((state) => {
      this.#follow(client, state);
      if (state.connection.status !== 'closed') return;
      stop();
      setTimeout(() => this.#connect(link), RETRY_MS);
    });
  }

  #follow(client: RoomClient, { connection, room }: ClientState): void {
    this.isOnline = connection.status === 'online';
    if (connection.status === 'closed' && connection.problem) {
      const { code, message } = connection.problem;
      this.sight = { name: 'refused', reason: this.#refusals.byCode[code] ?? message };
    } else if (room) {
      reloadIfOutdated(room.build);
      if (this.sight.name !== 'watching') this.sight = { name: 'watching', client, seen: room };
    }
  }
}
