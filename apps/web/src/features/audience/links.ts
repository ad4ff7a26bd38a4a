import { roomAddress } from '../../routes.ts';
import type { Room } from '../../room/room.svelte.ts';
import { sharedBase } from '../joining/address.svelte.ts';
import { knownSeatsIn } from '../joining/known-rooms.ts';
import { overlayQuery, type OverlayPart } from './overlay-parts.ts';

/** The spectators' key, or null for a player, who is never sent it. */
function spectatorKey({ view, client }: Room): string | null {
  return client.link.kind === 'spectator' ? client.link.key : (view.gm?.links.spectator ?? null);
}

/** A page of the room for others to open. It carries the spectator key, and never a seat's. */
function sharedLink(room: Room, page: string): string | null {
  const key = spectatorKey(room);
  return key && `${roomAddress(room.client.link.room, sharedBase(room))}${page}#${key}`;
}

/** A page of the room for this browser. A seat needs no key in the address. */
function ownLink({ client: { link } }: Room, page: string): string {
  return roomAddress(link.room) + page + (link.kind === 'spectator' ? `#${link.key}` : '');
}

/** Someone who has a seat goes to it, even from a replay that was shared with the spectators' key. */
export function linkToRoom(room: Room): string {
  const id = room.client.link.room;
  return knownSeatsIn(id).length > 0 ? roomAddress(id) : ownLink(room, '');
}

export const linkToReplay = (room: Room, scene: string) => ownLink(room, `/scenes/${scene}`);
export const sharedReplayLink = (room: Room, scene: string) => sharedLink(room, `/scenes/${scene}`);

export function overlayLink(room: Room, parts: readonly OverlayPart[]): string | null {
  return sharedLink(room, `/overlay${overlayQuery(parts)}`);
}

/** Separates the spectator key from the player key in the link of a TV that shows the join code. */
export const KEY_SEPARATOR = '&';

/** Null for anyone but a GM. */
export function tvLinks(room: Room) {
  const streaming = sharedLink(room, '/tv');
  const playerKey = room.view.gm?.links.player;
  if (!streaming || !playerKey) return null;
  return { streaming, sameRoom: streaming + KEY_SEPARATOR + playerKey };
}
