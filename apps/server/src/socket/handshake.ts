import { handshake, PROTOCOL_VERSION } from '@open-stakes/protocol';
import type { Socket } from 'socket.io';
import * as z from 'zod/mini';
import { BAD_KEY, NO_ROOM, ProblemError, problemError } from '../problems.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';

const versioned = z.object({ version: z.literal(PROTOCOL_VERSION) });

export interface CheckedHandshake {
  room: Room;
  key: string;
}

/** Throws unless the handshake names a room and a key that may connect to it. */
export async function checkHandshake({ handshake: { auth, query } }: Socket, rooms: Rooms) {
  if (!versioned.safeParse(auth).success) {
    const message = `This server speaks version ${PROTOCOL_VERSION} of the protocol. Reload the page.`;
    throw problemError('version', message);
  }
  const parsed = handshake.safeParse(auth);
  if (!parsed.success) throw new ProblemError(BAD_KEY);
  if (typeof query.room !== 'string') throw new ProblemError(NO_ROOM);

  const room = await rooms.open(query.room);
  const { key } = parsed.data;
  room.readerFor(key);
  return { room, key } satisfies CheckedHandshake;
}
