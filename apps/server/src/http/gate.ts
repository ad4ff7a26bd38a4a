import type { Request } from 'express';
import { createHash, timingSafeEqual } from 'node:crypto';
import { problemError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import type { Space } from '../transfer/space.ts';
import { hourlyLimit } from './address.ts';
import { bearerOf } from './keys.ts';

/** The checks that keep a stranger from filling the host's disk. */
export interface Gate {
  /** Throws unless the address's rate, the host's password and the server's caps allow one. */
  newRoom(request: Request): Promise<void>;
}

function sameSecret(left: string, right: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(left), digest(right));
}

export function createGate({ hostPassword, limits }: Settings, space: Space): Gate {
  const checkRate = hourlyLimit(
    limits.newRoomsPerHour,
    `One address can create at most ${limits.newRoomsPerHour} rooms an hour.`,
  );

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
      // The rate comes first, so that the password cannot be guessed at speed.
      await checkRate(request);
      checkPassword(request);
      await space.checkRoomCap();
      await space.checkStorageCap(0);
    },
  };
}
