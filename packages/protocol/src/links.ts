import { kindOfKey, type KeyKind } from '@open-stakes/rules';
import * as z from 'zod/mini';

export const ROOM_ID_LENGTH = 12;
export const roomId = z.string().check(z.regex(new RegExp(`^[a-z0-9]{${ROOM_ID_LENGTH}}$`)));

export interface RoomLink {
  /** The server's address with its sub-path, ending in a slash. */
  base: string;
  room: string;
  key: string;
  kind: KeyKind;
}

/** The key is the fragment, which browsers send to no server and put in no referrer. */
export function formatLink({ base, room, key }: Omit<RoomLink, 'kind'>): string {
  return `${base}r/${room}#${key}`;
}

function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** Null for a link that is cut off or is not a room's. Pages below the room's are accepted. */
export function parseLink(link: string): RoomLink | null {
  const url = parseUrl(link.trim());
  if (!url) return null;
  const [, subPath, room] = /^(.*\/)r\/([^/]+)(?:\/.*)?$/.exec(url.pathname) ?? [];
  const key = url.hash.slice(1);
  const kind = kindOfKey(key);
  if (!subPath || !room || !kind || !roomId.safeParse(room).success) return null;
  return { base: url.origin + subPath, room, key, kind };
}

/** A link to such a host looks fine, and opens nothing on any other device. */
export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1|\[::1?\])$/.test(host);
}
