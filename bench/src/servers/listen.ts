import { once } from 'node:events';
import type { Server } from 'node:net';

/** Gives the address of a server that is about to listen on loopback. */
export async function addressOf(server: Server): Promise<string> {
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port');
  return `http://127.0.0.1:${address.port}/`;
}
