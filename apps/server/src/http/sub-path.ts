import type { IncomingMessage, Server } from 'node:http';

/**
 * Takes the sub-path off each request before anything else sees it. A proxy may then pass the
 * sub-path on or strip it, and health checks need not know it.
 */
export function stripSubPath(server: Server, subPath: string): void {
  const prefix = subPath.slice(0, -1);
  if (prefix === '') return;

  function strip(request: IncomingMessage): void {
    if (!request.url?.startsWith(prefix)) return;
    const rest = request.url.slice(prefix.length);
    if (rest.startsWith('/')) request.url = rest;
    else if (rest === '' || rest.startsWith('?')) request.url = `/${rest}`;
  }
  server.prependListener('request', strip);
  server.prependListener('upgrade', strip);
}
