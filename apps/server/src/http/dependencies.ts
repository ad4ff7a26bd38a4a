import { formatLink, type CreatedRoom } from '@open-stakes/protocol';
import type { Request } from 'express';
import type { Webhooks } from '../discord/webhooks.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Clock, Log } from '../rooms/ports.ts';
import type { RoomKeys, Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import type { TransferDependencies } from '../transfer/dependencies.ts';
import { Space } from '../transfer/space.ts';
import { createGate, type Gate } from './gate.ts';
import { keyChecks, type KeyChecks } from './keys.ts';
import { isFromThisMachine, networkUrls } from './network.ts';

export interface Services {
  rooms: Rooms;
  store: Archive;
  clock: Clock;
  log: Log;
  /** Null where the host has turned Discord off. */
  webhooks: Webhooks | null;
}

/** What the routes under `api/` are built from. */
export interface RouteDependencies extends TransferDependencies {
  webhooks: Services['webhooks'];
  keys: KeyChecks;
  gate: Gate;
  /** The answer to a request that made a room, with absolute links. */
  createdRoom: (request: Request, room: string, keys: RoomKeys) => CreatedRoom;
  /** The server's addresses on its network, if whoever asks is on the same machine. */
  networkUrls: (request: Request) => string[];
}

/** Without a `PUBLIC_URL`, links use the address by which the request came. */
function baseOf(request: Request): string {
  const { localAddress = '', localPort = 0 } = request.socket;
  const asked = URL.parse(`${request.protocol}://${request.host}`);
  const isWebAddress = request.get('Host') && asked?.protocol.startsWith('http');
  return asked && isWebAddress ? `${asked.origin}/` : `http://${localAddress}:${localPort}/`;
}

export function routeDependencies(settings: Settings, services: Services): RouteDependencies {
  const space = new Space(services.store, settings.limits);
  return {
    ...services,
    space,
    limits: settings.limits,
    keys: keyChecks(services.rooms),
    gate: createGate(settings, space),
    networkUrls(request) {
      const { localPort = settings.port } = request.socket;
      return isFromThisMachine(request) ? networkUrls(settings, localPort) : [];
    },
    createdRoom(request, room, { gm, player, spectator }) {
      const base = settings.publicUrl ?? baseOf(request);
      const link = (key: string) => formatLink({ base, room, key });
      return { room, links: { gm: link(gm), player: link(player), spectator: link(spectator) } };
    },
  };
}
