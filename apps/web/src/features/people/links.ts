import { formatLink } from '@open-stakes/protocol';
import type { Room } from '../../room/room.svelte.ts';

/** This room's link with another key, at the address by which this browser reached it. */
export function linkWith({ client }: Room, key: string): string {
  return formatLink({ ...client.link, key });
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** A server starts on loopback, where a link that looks fine opens nothing for anybody else. */
export function reachWarning(): string | null {
  if (!LOOPBACK.test(location.hostname)) return null;
  return 'This address works only on this computer. For others to come, start the server with HOST=0.0.0.0 and open the room by its network address.';
}
