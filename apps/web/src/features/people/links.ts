import { formatLink } from '@open-stakes/protocol';
import type { Room } from '../../room/room.svelte.ts';
import { sharedBase } from '../joining/address.svelte.ts';

/** This room's link with another key, for another device. */
export function linkWith(room: Room, key: string): string {
  return formatLink({ base: sharedBase(room), room: room.client.link.room, key });
}
