import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { problemError } from '../problems.ts';

const NETWORK_PARTS = 4;
const HOUR_SECONDS = 3600;

/** Whom to count a request against. An IPv6 subscriber holds a whole /64, and so counts once. */
export function subscriberAt(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return parsed.parts.slice(0, NETWORK_PARTS).join(':');
}

/** Gives a check that counts a request, and throws `message` once its address has had its share. */
export function hourlyLimit(most: number, message: string): (request: Request) => Promise<void> {
  const counts = new RateLimiterMemory({ points: most, duration: HOUR_SECONDS });
  return async (request) => {
    const { consumedPoints, msBeforeNext } = await counts.penalty(subscriberAt(request.ip));
    if (consumedPoints <= most) return;
    request.res?.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
    throw problemError('rate-limited', message);
  };
}
