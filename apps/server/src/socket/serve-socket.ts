import type { Answer, Limits, Problem } from '@open-stakes/protocol';
import type { Socket } from 'socket.io';
import type { Metrics } from '../metrics.ts';
import { INTERNAL, ProblemError } from '../problems.ts';
import { isProblem } from '../rooms/access.ts';
import type { Clock, Connection } from '../rooms/ports.ts';
import type { Membership } from '../rooms/room.ts';
import { refused } from '../rooms/run-command.ts';
import { TokenBucket } from '../rooms/token-bucket.ts';
import { connectionOf, dropWhenSlow } from './connection.ts';
import { readEnvelope } from './envelope.ts';
import type { CheckedHandshake } from './handshake.ts';

/** A snapshot is the most costly thing that a spectator can ask for. */
const RESYNC_RATE = { perSecond: 1, burst: 10 };

export interface SocketDependencies {
  limits: Limits;
  clock: Clock;
  metrics: Metrics;
  isStopping: () => boolean;
}

function isCallback(value: unknown): value is (answer?: Answer | Problem | null) => void {
  return typeof value === 'function';
}

/** The room may have changed since the handshake was accepted. */
function enter(
  { room, key }: CheckedHandshake,
  socket: Socket,
  connection: Connection,
): Membership | null {
  try {
    return room.connect(key, connection);
  } catch (error) {
    const problem = error instanceof ProblemError ? error.problem : INTERNAL;
    socket.emit('message', { type: 'closed', ...problem });
    connection.close();
    return null;
  }
}

export function serveSocket(
  socket: Socket,
  checked: CheckedHandshake,
  dependencies: SocketDependencies,
) {
  const { limits, clock, metrics, isStopping } = dependencies;
  const connection = connectionOf(socket);
  const membership = enter(checked, socket, connection);
  if (!membership) return;
  dropWhenSlow(socket, limits.backlogBytes, () => metrics.slowReaderDropped());

  socket.on('command', (...parts: unknown[]) => {
    const acknowledge = parts.at(-1);
    // A command that cannot be answered could never be known to be done, so it is not run.
    if (!isCallback(acknowledge)) return;
    const answered = metrics.commandArrived();
    const reply = (answer: Answer) => {
      answered(answer);
      acknowledge(answer);
    };
    if (isStopping()) {
      const message = 'The server is restarting.';
      return reply({ status: 'unavailable', code: 'unavailable', message });
    }
    const envelope = readEnvelope(parts.length > 1 ? parts[0] : undefined, limits);
    if (isProblem(envelope)) reply(refused(envelope));
    else membership.submit(envelope, reply);
  });

  socket.on('signal', (...parts: unknown[]) => {
    const acknowledge = parts.at(-1);
    membership.signal(parts[0], (problem) => isCallback(acknowledge) && acknowledge(problem));
  });

  const resyncs = new TokenBucket(RESYNC_RATE, clock);
  socket.on('resync', () => (resyncs.take() ? membership.resync() : connection.drop()));
  socket.on('probe', (acknowledge: unknown) => isCallback(acknowledge) && acknowledge());
  socket.on('disconnect', () => {
    membership.leave();
    // A client can leave the room and keep its transport, which would then idle for good.
    connection.drop();
  });
  // Socket.IO reports a packet that it cannot read here, and then closes the connection.
  socket.on('error', () => undefined);
}
