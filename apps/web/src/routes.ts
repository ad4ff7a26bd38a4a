/** The server's address with its sub-path, ending in a slash. */
export const BASE = document.baseURI;

export type RoomPage = { name: 'table' | 'overlay' | 'tv' } | { name: 'replay'; scene: string };

export type Route =
  { name: 'home' } | { name: 'room'; room: string; page: RoomPage } | { name: 'unknown' };

function roomPage([page, scene]: string[]): RoomPage | null {
  if (page === undefined) return { name: 'table' };
  if (page === 'overlay' || page === 'tv') return { name: page };
  return page === 'scenes' && scene !== undefined ? { name: 'replay', scene } : null;
}

export function currentRoute(): Route {
  const path = location.pathname.slice(new URL(BASE).pathname.length);
  const [section, room = '', ...rest] = path.split('/').filter((part) => part !== '');
  if (section === undefined) return { name: 'home' };
  const page = section === 'r' ? roomPage(rest) : null;
  return page ? { name: 'room', room, page } : { name: 'unknown' };
}

/** A room's address without a key: it opens the seat that this browser already has. */
export function roomAddress(room: string, base = BASE): string {
  return `${base}r/${room}`;
}
