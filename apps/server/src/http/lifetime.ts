import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Server as SocketServer } from 'socket.io';
import { codeOf, HostError, messageOf } from '../problems.ts';
import type { Settings } from '../settings.ts';

/** The largest import, over a slow line. A request that stalls is dropped much sooner. */
const LONGEST_REQUEST_MS = 60 * 60_000;
const LONGEST_SILENCE_MS = 2 * 60_000;
/** Longer than a proxy's, which would otherwise send into a connection as it closes. */
const KEEP_ALIVE_MS = 65_000;
/** How long requests and last messages get to finish when the server stops. */
const GRACE_MS = 3000;
const SWEEP_MS = 20;

export function createHttpServer(app: RequestListener): Server {
  const timeouts = { requestTimeout: LONGEST_REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS };
  return createServer(timeouts, app).setTimeout(LONGEST_SILENCE_MS);
}

function explain(error: unknown, { host, port }: Settings): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what uses it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port} (${messageOf(error)}).`;
  }
}

/** Gives the port, which the system chooses when the setting is 0. */
export async function listen(server: Server, settings: Settings): Promise<number> {
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    throw new HostError(explain(error, settings));
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : settings.port;
}

/** Clients take this for a network fault, and so come back to another node or to the next run. */
export async function closeConnections(http: Server, io: SocketServer): Promise<void> {
  const closed = once(http.close(), 'close', { signal: AbortSignal.timeout(GRACE_MS) });
  for (const socket of io.sockets.sockets.values()) socket.conn.close();
  const sweep = setInterval(() => http.closeIdleConnections(), SWEEP_MS);
  await closed.catch(() => null);
  clearInterval(sweep);
  io.engine.close();
  http.closeAllConnections();
}
