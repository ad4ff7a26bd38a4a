import { readLink } from './http.ts';
import { LiveClient } from './live-client.ts';
import { realPlatform } from './real-platform.ts';
import type { ConnectOptions, RoomClient } from './types.ts';

/**
 * Opens a room by a GM, seat or spectator link, and stays connected until `close`. It throws a
 * `RoomError` for a link that is cut off. A player link must go through `joinRoom` first.
 */
export function connect(link: string, options: ConnectOptions = {}): RoomClient {
  return new LiveClient(readLink(link), options, realPlatform);
}
