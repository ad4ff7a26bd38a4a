import { isLoopback } from '@open-stakes/protocol';
import type { Request } from 'express';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { subPathOf, type Settings } from '../settings.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function urlAt(host: string, port: number, settings: Settings): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${subPathOf(settings)}`;
}

/**
 * Browsers keep seats by origin, so this address stays the same when the server also listens on the
 * LAN.
 */
export function ownUrl(settings: Settings, port: number): string {
  return urlAt(EVERY_ADDRESS.includes(settings.host) ? '127.0.0.1' : settings.host, port, settings);
}

/** Virtual machines, containers and VPNs seldom take this range, and home networks mostly do. */
const isHomeNetwork = (address: string) => Number(address.startsWith('192.168.'));

/** Where other devices reach a server that listens on every address. The likeliest is first. */
export function networkUrls(settings: Settings, port: number): string[] {
  if (!EVERY_ADDRESS.includes(settings.host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((left, right) => isHomeNetwork(right) - isHomeNetwork(left))
    .map((address) => urlAt(address, port, settings));
}

/**
 * False through a proxy or a container's port. Anyone can be a GM on a public server, whose inner
 * addresses are not theirs to know, and a container's own addresses lead nowhere from outside it.
 */
export function isFromThisMachine(request: Request): boolean {
  const peer = (request.socket.remoteAddress ?? '').replace(/^::ffff:/, '');
  const proxied = request.get('X-Forwarded-For') ?? request.get('Forwarded');
  return !proxied && isLoopback(peer) && isLoopback(request.hostname);
}
