import type { Request } from 'express';
import { createHash, timingSafeEqual } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { problemError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import type { Space } from '../transfer/space.ts';
import { subscriberAt } from './address.ts';
import { bearerOf } from './keys.ts';

const HOUR_SECONDS = 3600;

/** What stands between a stranger and the host's disk. It throws its refusal. */
export interface Gate {
  /** The rate for the address, the host's password and the server's caps. */
  newRoom(request: Request): Promise<void>;
}

function sameSecret(left: string, right: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(left), digest(right));
}

export function createGate({ hostPassword, limits }: Settings, space: Space): Gate {
  const attempts = new RateLimiterMemory({
    points: limits.newRoomsPerHour,
    duration: HOUR_SECONDS,
  });

  /** Wrong passwords count too, so that the password cannot be guessed at speed. */
  async function checkRate(request: Request): Promise<void> {
    const { consumedPoints, msBeforeNext } = await attempts.penalty(subscriberAt(request.ip));
    if (consumedPoints <= limits.newRoomsPerHour) return;
    request.res?.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
    const message = `One address can create at most ${limits.newRoomsPerHour} rooms an hour.`;
    throw problemError('rate-limited', message);
  }

  function checkPassword(request: Request): void {
    const given = bearerOf(request);
    if (hostPassword === null || sameSecret(given, hostPassword)) return;
    const message = given
      ? 'That is not the password of this server.'
      : 'This server asks for a password to create a room.';
    throw problemError('password', message);
  }

  return {
    async newRoom(request) {
      await checkRate(request);
      checkPassword(request);
      await space.checkRoomCap();
      await space.checkStorageCap(0);
    },
  };
}
