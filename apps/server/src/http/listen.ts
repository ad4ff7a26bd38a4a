import { once } from 'node:events';
import type { Server } from 'node:http';
import { codeOf, HostError, messageOf } from '../problems.ts';
import type { Settings } from '../settings.ts';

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
