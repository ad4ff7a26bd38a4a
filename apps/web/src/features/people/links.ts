import { formatLink } from '@open-stakes/protocol';
import type { Room } from '../room/room.svelte.ts';

/** This room's link with another key, at the address by which this browser reached it. */
export function linkWith({ client }: Room, key: string): string {
  return formatLink({ ...client.link, key });
}
