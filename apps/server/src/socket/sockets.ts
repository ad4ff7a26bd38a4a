import { SOCKET_PATH, type Limits } from '@open-stakes/protocol';
import { Server, type Socket } from 'socket.io';
import { ProblemError, UNAVAILABLE } from '../problems.ts';
import type { Log } from '../rooms/ports.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { checkHandshake, type CheckedHandshake } from './handshake.ts';
import { serveSocket, type SocketDependencies } from './serve-socket.ts';

/** A message somewhat over the limit gets a refusal. One far over it is not even read. */
const READ_MARGIN = 4;

export function createSocketServer(limits: Limits): Server {
  return new Server({
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes * READ_MARGIN,
    connectTimeout: limits.handshakeSeconds * 1000,
  });
}

export function serveSockets(
  io: Server,
  dependencies: SocketDependencies & { rooms: Rooms; log: Log },
): void {
  const { rooms, log } = dependencies;
  const handshakes = new WeakMap<Socket, CheckedHandshake>();
  const greeted = new WeakSet<Socket['conn']>();

  io.use((socket, next) => {
    // Each handshake can cost a query, so a transport gets only one.
    if (greeted.has(socket.conn)) return socket.conn.close(true);
    greeted.add(socket.conn);
    checkHandshake(socket, rooms).then(
      (checked) => {
        handshakes.set(socket, checked);
        next();
      },
      (error: unknown) => {
        const known = error instanceof ProblemError;
        if (!known) log.error({ error }, 'A handshake could not be checked');
        const problem = known ? error.problem : UNAVAILABLE;
        next(Object.assign(new Error(problem.message), { data: problem }));
      },
    );
  });

  io.on('connection', (socket) => {
    const checked = handshakes.get(socket);
    if (checked) serveSocket(socket, checked, dependencies);
  });
}
