import { keyOfKind } from './keys.ts';
import type { Access, Links } from './state.ts';

export function newLinks(newKey: () => string): Links {
  return { player: keyOfKind('player', newKey()), spectator: keyOfKind('spectator', newKey()) };
}

export function newAccess(): Access {
  return { locked: false, spectatorsAllowed: true, spectatorsSeeTableTalk: true };
}
