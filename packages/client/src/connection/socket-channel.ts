import {
  problem,
  PROTOCOL_VERSION,
  SOCKET_PATH,
  type ClientEvents,
  type Handshake,
  type RoomLink,
  type ServerEvents,
} from '@open-stakes/protocol';
import { io, type Socket } from 'socket.io-client';
import type { Channel, ChannelEvents } from '../platform.ts';

/** Some proxies leave a WebSocket hanging rather than refuse it, so every other attempt polls first. */
function transportsAfter(failures: number): string[] {
  return failures % 2 === 0 ? ['websocket', 'polling'] : ['polling', 'websocket'];
}

export function openSocketChannel(
  { base, room, key }: RoomLink,
  events: ChannelEvents,
  failures: number,
): Channel {
  const { origin, pathname } = new URL(base);
  const auth: Handshake = { version: PROTOCOL_VERSION, key };
  const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
    path: pathname + SOCKET_PATH,
    query: { room },
    auth,
    transports: transportsAfter(failures),
    tryAllTransports: true,
    forceNew: true,
    // Socket.IO gives up after a refused handshake or a disconnect by the server, so `Connector`
    // does the reconnecting.
    reconnection: false,
  });

  // Socket.IO reports nothing when a proxy accepts the WebSocket and closes it at once.
  const { engine } = socket.io;
  const closedUnopened = () => events.ended(null);
  engine.once('close', closedUnopened);
  engine.once('open', () => engine.off('close', closedUnopened));

  socket.on('message', (message) => events.message(message));
  socket.on('disconnect', () => events.ended(null));
  socket.on('connect_error', (error) => {
    const stated = problem.safeParse('data' in error ? error.data : null);
    events.ended(stated.data ?? null);
  });

  return {
    command: (envelope, answer) => socket.emit('command', envelope, answer),
    signal: (signal, answer) =>
      answer ? socket.emit('signal', signal, answer) : socket.emit('signal', signal),
    resync: () => socket.emit('resync'),
    probe: (answer) => socket.emit('probe', answer),
    close: () => socket.disconnect(),
  };
}
