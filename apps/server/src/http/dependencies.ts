import { formatLink, type CreatedRoom, type Limits } from '@open-stakes/protocol';
import type { Request } from 'express';
import type { Clock, Log } from '../rooms/ports.ts';
import type { RoomKeys, Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../storage/store.ts';
import { createGate, type Gate } from './gate.ts';
import { keyChecks, type KeyChecks } from './keys.ts';

export interface Services {
  rooms: Rooms;
  store: Store;
  clock: Clock;
  log: Log;
}

/** What the routes under `api/` are built from. */
export interface RouteDependencies extends Services {
  limits: Limits;
  keys: KeyChecks;
  gate: Gate;
  /** The answer to a request that made a room, with absolute links. */
  createdRoom: (request: Request, room: string, keys: RoomKeys) => CreatedRoom;
}

/** Without a `PUBLIC_URL`, links use the address by which the request came. */
function baseOf(request: Request): string {
  const { localAddress = '', localPort = 0 } = request.socket;
  const asked = URL.parse(`${request.protocol}://${request.host}`);
  const isWebAddress = request.get('Host') && asked?.protocol.startsWith('http');
  return asked && isWebAddress ? `${asked.origin}/` : `http://${localAddress}:${localPort}/`;
}

export function routeDependencies(settings: Settings, services: Services): RouteDependencies {
  return {
    ...services,
    limits: settings.limits,
    keys: keyChecks(services.rooms),
    gate: createGate(settings, services.store),
    createdRoom(request, room, { gm, player, spectator }) {
      const base = settings.publicUrl ?? baseOf(request);
      const link = (key: string) => formatLink({ base, room, key });
      return { room, links: { gm: link(gm), player: link(player), spectator: link(spectator) } };
    },
  };
}
